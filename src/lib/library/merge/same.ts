import { isContainer } from '$lib/base/json';

type Values = Record<string, unknown>;

const keysOf = (value: object): string[] =>
  Object.keys(value).filter((key) => (value as Values)[key] !== undefined);

/** A plain loop, which is many times quicker than `every` over a library's media. */
function areSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Equal as stored values: bytes compare, and an undefined field counts as absent, as in a backup. */
export function isSame(a: unknown, b: unknown, inOrder = false): boolean {
  if (Object.is(a, b)) return true;
  if (a instanceof Uint8Array && b instanceof Uint8Array) return areSameBytes(a, b);
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return a === b;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => isSame(item, b[i], inOrder));
  const [ours, theirs] = [keysOf(a), keysOf(b)];
  return (
    ours.length === theirs.length &&
    ours.every(
      (key, i) =>
        (key === theirs[i] || (!inOrder && Object.hasOwn(b, key))) &&
        isSame((a as Values)[key], (b as Values)[key], inOrder),
    )
  );
}
