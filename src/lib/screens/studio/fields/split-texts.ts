/** A `/pattern/` or a quoted text keeps its commas. */
const ITEM = /\s*(?:(\/.+?\/[a-z]*)|"([^"]+)"|([^,，、\n]+?))\s*(?=$|[,，、\n])/g;

/** The distinct items of a list typed with commas. */
export function splitTexts(typed: string): string[] {
  const items = [...typed.matchAll(ITEM)].map((match) => match.slice(1).join('').trim());
  return [...new Set(items.filter(Boolean))];
}
