export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const figure = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Prints Markdown, which can go into the manual as it is. The first row is the heading. */
export function printTable(title, rows) {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const [heading, ...body] = cells.map(line);
  console.log(
    [`\n${title}\n`, heading, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n'),
  );
}

/** The ms that one call takes. */
export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}
