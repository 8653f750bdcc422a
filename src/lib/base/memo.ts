/** Computes once per object. Worlds and nodes are never mutated, so identity is a safe key. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) cache.set(key, (value = compute(key)));
    return value as Value;
  };
}

const MOST_TEXTS = 100_000;

/** Computes once per text, and forgets them all when there are too many. */
export function memoText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    let value = cache.get(text);
    if (value === undefined) {
      value = compute(text);
      if (cache.size >= MOST_TEXTS) cache.clear();
      cache.set(text, value);
    }
    return value;
  };
}
