import { normalizeText } from '../decode.js';
import { IslandError, refusal } from '../error.js';
import type { SweepResult } from '../experiments/unit.js';
import { messageOf } from '../format-message.js';
import { LIMITS } from '../limits.js';
import { createCsvReader, isCsvHeader } from './csv-rows.js';
import { isSeparator, readJson } from './json-rows.js';
import { badRow, checkRow, countLines, rowSchema, type RecordReader } from './row.js';

/** The format must show within so many characters. Whatever stands above its start is a title. */
const HEAD_LENGTH = 200_000;

/** Reads rows of any format from a text that comes in pieces. */
export class RowReader {
  format: 'csv' | 'ndjson' | 'json' | null = null;
  /** The rows that were read and not yet taken. */
  readonly rows: SweepResult[] = [];
  private records?: RecordReader;
  private rest = '';
  /** The line on which `rest` begins. */
  private line = 1;
  private readonly schema = rowSchema();

  push(text: string): void {
    // A piece may end between the two characters of a line end.
    const raw = this.rest + text;
    this.rest = normalizeText(raw.replace(/\r$/, ''));
    if (this.records || this.rest.length >= HEAD_LENGTH) this.readRecords();
    if (this.rest.length > LIMITS.rowBytes)
      throw badRow(this.line, messageOf('unfinished-row', {}));
    if (raw.endsWith('\r')) this.rest += '\r';
  }

  /** Returns whether the last line was cut off: it has no line end, and is no whole row. */
  end(): boolean {
    this.rest = normalizeText(this.rest);
    if (this.rest.trim() === '') return false;
    this.readRecords();
    if (isSeparator(this.rest)) return false;
    if (this.format !== 'csv') this.skip(this.rest.search(/[^\s,[\]]/));
    if (this.rest.includes('\n')) throw badRow(this.line, messageOf('unfinished-row', {}));
    const before = this.rows.length;
    try {
      this.rest += '\n';
      this.readRecords();
    } catch (error) {
      if (!(error instanceof IslandError)) throw error;
    }
    return this.rows.length === before;
  }

  private readRecords(): void {
    this.records ??= this.skipTitle();
    const length = this.records(this.rest, this.line, (record, line) => {
      this.rows.push(checkRow(this.schema, record, line));
    });
    this.skip(length);
  }

  private skipTitle(): RecordReader {
    const head = this.rest.slice(0, HEAD_LENGTH);
    const header = head.split('\n').find(isCsvHeader);
    if (header !== undefined) {
      this.format = 'csv';
      this.skip(head.indexOf(header));
      return createCsvReader(header);
    }
    const opening = /^[ \t]*(?:\{|(\[)\s*(?:[{\]]|$))/m.exec(head);
    if (!opening) throw refusal('invalid-argument', 'no-rows', {});
    this.format = opening[1] ? 'json' : 'ndjson';
    this.skip(opening.index);
    return readJson;
  }

  private skip(length: number): void {
    this.line += countLines(this.rest.slice(0, length));
    this.rest = this.rest.slice(length);
  }
}
