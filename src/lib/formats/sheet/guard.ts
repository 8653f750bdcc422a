/** Text that a spreadsheet would run as a formula, or turn into a number or a date. It gets a `'` in front. */
export const NEEDS_GUARD = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|\d[\d\s.,:/eE%-]*$)/;

/** A cell without the `'` that kept it text. */
export const unguarded = (cell: string): string =>
  cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
