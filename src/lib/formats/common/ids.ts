import { FORBIDDEN_KEYS } from '$lib/base/json';

/** Hands out ids that differ from each other, in constant time however many share a name. */
export class Ids {
  readonly #taken: Set<string>;
  readonly #repeats = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.#taken = new Set([...FORBIDDEN_KEYS, ...taken]);
  }

  claim(wanted: string): string {
    let id = wanted;
    let repeat = this.#repeats.get(wanted) ?? 1;
    while (this.#taken.has(id)) id = `${wanted}-${++repeat}`;
    this.#repeats.set(wanted, repeat);
    this.#taken.add(id);
    return id;
  }
}
