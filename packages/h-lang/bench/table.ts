export type Row = Record<string, string | number>;

/** Prints rows under a title as a Markdown table. The first row's keys head the columns. */
export function printTable(title: string, rows: readonly Row[]): void {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => Object.values(row))];
  console.log(`\n### ${title}\n`);
  for (const cells of lines) console.log(`| ${cells.join(' | ')} |`);
}
