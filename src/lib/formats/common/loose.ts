import { isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { readBoolean, readNumber } from '$lib/base/read-value';
import { shorten } from '$lib/base/text';
import type { Report } from './report';

export function asNumber(value: Json | undefined): number | undefined {
  const number = readNumber(value);
  return Number.isFinite(number) ? number : undefined;
}

export const asFlag = readBoolean;

export function asText(value: Json | undefined): string | undefined {
  if (value === undefined || value === null || isContainer(value)) return undefined;
  return String(value);
}

export const asChoice = (value: Json | undefined): string | undefined =>
  asText(value)?.normalize('NFKC').trim().toLowerCase() || undefined;

/**
 * Reads another program's object leniently, and remembers which fields were read, so that the
 * rest can be kept for export. A null is an absent field.
 */
export class Loose {
  readonly data: JsonTable;
  readonly #read = new Set<string>();
  readonly #parts = new Map<string, Loose>();

  readonly #report: Report | undefined;

  /** `report` hears of values that are not of the sort that their field needs. */
  constructor(data: unknown, report?: Report) {
    this.data = isTable(data) ? data : {};
    this.#report = report;
  }

  /** A field's value, without counting it as read. */
  peek(key: string): Json | undefined {
    return own(this.data, key) ?? undefined;
  }

  take(key: string): Json | undefined {
    this.#read.add(key);
    return this.peek(key);
  }

  /** Counts a field as unread again. */
  keep(key: string): void {
    this.#read.delete(key);
  }

  /** The first of these fields that is not blank, as written. */
  text(...keys: string[]): string | undefined {
    return keys.map((key) => asText(this.take(key))).find((text) => text?.trim());
  }

  /** A name or an id: text without its padding. */
  word(...keys: string[]): string | undefined {
    return this.text(...keys)?.trim();
  }

  /** One of a format’s fixed words, in lower case. */
  choice(key: string): string | undefined {
    return asChoice(this.take(key));
  }

  number(key: string, min = -Infinity, max = Infinity): number | undefined {
    const number = this.#readAs(key, asNumber);
    return number === undefined ? undefined : Math.min(max, Math.max(min, number));
  }

  count(key: string, max = Number.MAX_SAFE_INTEGER): number | undefined {
    const number = this.number(key, 0, max);
    return number === undefined ? undefined : Math.floor(number);
  }

  flag(key: string): boolean | undefined {
    return this.#readAs(key, asFlag);
  }

  #readAs<T>(key: string, read: (value: Json | undefined) => T | undefined): T | undefined {
    const given = this.take(key);
    const value = read(given);
    if (value === undefined && given !== undefined && given !== '' && given !== false) {
      const written = shorten(JSON.stringify(given), 30);
      this.#report?.change(
        'Values that could not be read have their defaults',
        `${key} ${written}`,
      );
    }
    return value;
  }

  /** A list of words, or one text with commas between them. Blank ones are left out. */
  words(key: string): string[] {
    const value = this.take(key);
    const items = isContainer(value) ? Object.values(value) : splitCommas(asText(value) ?? '');
    return items.flatMap((item) => asText(item)?.trim() || []);
  }

  /** The objects in a list, or in a table that stands for one. */
  items(key: string): Loose[] {
    const value = this.take(key);
    const items = isContainer(value) ? Object.values(value) : [];
    return items.filter(isTable).map((item) => new Loose(item, this.#report));
  }

  /** A nested object. What is left unread in it stays nested in `rest`. */
  part(key: string): Loose {
    const part = this.#parts.get(key) ?? new Loose(this.peek(key), this.#report);
    if (isTable(this.peek(key))) this.#parts.set(key, part);
    return part;
  }

  /** The fields that were not read, if there are any. */
  rest(): JsonTable | undefined {
    const left: [string, Json][] = [];
    for (const [key, value] of Object.entries(this.data)) {
      if (this.#read.has(key) || value === null) continue;
      const kept = this.#parts.has(key) ? this.#parts.get(key)?.rest() : value;
      if (kept !== undefined) left.push([key, kept]);
    }
    return left.length ? Object.fromEntries(left) : undefined;
  }
}

/** Commas inside a `/pattern/` belong to it. */
function splitCommas(text: string): string[] {
  return text.match(/\s*\/(?:\\.|[^\\/])+\/[a-z]*\s*(?=,|$)|[^,]+/g) ?? [];
}

/** Leaves out what is undefined, so that a world holds only what was said. */
export function compact<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** A list or a table, unless it is empty. */
export function unlessEmpty<T extends object>(items: T): T | undefined {
  return Object.keys(items).length ? items : undefined;
}

/** A value, unless it is the default. */
export function unless<T>(value: T | undefined, standard: T): T | undefined {
  return value === standard ? undefined : value;
}

/** The `extra` of one of our items: what another program's item had besides. */
export function extraFor(program: string, ...parts: (object | undefined)[]): JsonTable | undefined {
  const kept = unlessEmpty(compact(Object.assign({}, ...parts) as JsonTable));
  return kept && { [program]: kept };
}

/** What an item kept for a program, ready to be spread into an export. */
export function keptFor(program: string, item: { extra?: JsonTable } | undefined): JsonTable {
  return new Loose(item?.extra).part(program).data;
}

/** Our fields over the ones that were kept, table by table. What is undefined is left out. */
export function over(base: JsonTable, ours: object): JsonTable {
  const merged = Object.entries(compact(ours)).map(([key, value]) => {
    const old = own(base, key);
    return [key, isTable(old) && isTable(value) ? over(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
