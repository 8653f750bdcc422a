import { own } from '$lib/base/json';
import { fold, slug } from '$lib/base/text';

const loose = (name: string): string => slug(name) || fold(name).trim();

/** Finds an item as a model names it: by id or name, in any case and with any punctuation. */
export function findNamed<Item extends { id: string; name?: string }>(
  items: readonly Item[] | undefined,
  written: string,
): Item | undefined {
  const wanted = loose(written);
  return (
    items?.find(({ id }) => id === written) ??
    items?.find(({ id, name = id }) => loose(id) === wanted || loose(name) === wanted)
  );
}

/** The file for a value or a mood. */
export function fileFor(files: Record<string, string> = {}, key: string): string | undefined {
  return own(files, key) ?? Object.entries(files).find(([name]) => fold(name) === fold(key))?.[1];
}
