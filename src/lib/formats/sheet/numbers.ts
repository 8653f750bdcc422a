// Numbers as spreadsheets write them in any country: 1,234.5 or 1.234,5 or 1 234,5.

export type DecimalMark = '.' | ',';

const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^[-+]?(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ',': /^[-+]?(?:(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d+)?|,\d+)(?:e[-+]?\d+)?$/i,
};

export function numberWith(mark: DecimalMark, cell: string): number | undefined {
  const text = cell
    .normalize('NFKC')
    .replace(/ ?\p{Sc} ?/u, '')
    .replace(/^[−–]/, '-')
    // Accounts write a loss as (8) or 8-.
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  if (!FORMS[mark].test(text)) return undefined;
  const number = +text.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.');
  return Number.isFinite(number) ? number : undefined;
}

/** What a cell can mean. `1,234` has two readings. */
export function meaningsOf(cell: string): number[] {
  return [...new Set([numberWith('.', cell) ?? [], numberWith(',', cell) ?? []].flat())];
}

export const looksLikeNumber = (cell: string): boolean => meaningsOf(cell).length > 0;

/** The mark that these cells show, if they show just one. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const [point, comma] = (['.', ','] as const).map((other) =>
    cells.some((cell) => looksLikeNumber(cell) && numberWith(other, cell) === undefined),
  );
  return point === comma ? undefined : point ? ',' : '.';
}
