const BEYOND_ASCII = /[^\0-\x7f]/;

/** Makes text comparable across letter case and Unicode forms. */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}

/** A readable id made from a name, in any script. Empty if the name has no letter or digit. */
export function slug(name: string, separator = '-'): string {
  const words = name.normalize('NFKC').toLowerCase().replace(/['’]/g, '');
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(separator) ?? '';
}

/** `wanted`, or the first of `wanted-2`, `wanted-3`… that is free. */
export function freeId(wanted: string, taken: { has(id: string): boolean }, joint = '-'): string {
  let id = wanted;
  for (let n = 2; taken.has(id); n++) id = `${wanted}${joint}${n}`;
  return id;
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
