/** Finds the records of one format in a text that comes in pieces. */
export interface RecordReader {
  /**
   * Hands on each whole record with its line, and returns the length that they take up. `text` begins
   * on the line `firstLine`, where the last call left off.
   */
  read(text: string, firstLine: number, use: (record: unknown, line: number) => void): number;
}

export function countLines(text: string): number {
  return text.split('\n').length - 1;
}
