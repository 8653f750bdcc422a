import type { OptionalParameter, Parameters } from '../wire/adapter';

/** `top_p` and `topP` alike. */
const plain = (text: string): string => text.toLowerCase().replaceAll('_', '');

/** The refusal is of the parameter itself, so that none of its other values need be tried. */
const UNKNOWN =
  /unrecognized|unsupported parameter|unknown (field|name|param)|not permitted|not enabled/i;

const keyOf = (name: string, value: unknown): string => `${name}=${JSON.stringify(value)}`;

/** The optional parameters of one try at a request, and what the provider has refused so far. */
export class Offered implements Parameters {
  /** What the player would miss, of all that this try goes without. */
  readonly missed = new Set<string>();
  private readonly sent = new Map<string, OptionalParameter & { key: string }>();

  constructor(private readonly refused: Set<string>) {}

  readonly optional = <T>(offer: OptionalParameter, value: T | undefined): T | undefined =>
    value === undefined ? undefined : this.take(offer, [[offer.name, value]]);

  readonly firstOf = <T>(offer: OptionalParameter, values: readonly T[]): T | undefined =>
    this.take(
      offer,
      values.map((value) => [keyOf(offer.name, value), value]),
    );

  /** Gives up what a refusal points at. False if that leaves nothing new to try. */
  giveUp(refusal: string): boolean {
    const words = plain(refusal);
    const sent = [...this.sent.values()];
    const named = [
      sent.filter(({ name }) => words.includes(plain(name))),
      sent.filter(({ aliases }) => aliases?.some((alias) => words.includes(plain(alias)))),
    ].find(({ length }) => length > 0);
    for (const { name, key } of named ?? sent.filter(({ isSuspect }) => isSuspect))
      this.refused.add(!named || UNKNOWN.test(refusal) ? name : key);
    return Boolean(named) || sent.some(({ isSuspect }) => isSuspect);
  }

  private take<T>(offer: OptionalParameter, choices: [key: string, value: T][]): T | undefined {
    const open = this.refused.has(offer.name) ? [] : choices;
    const [key, value] = open.find(([key]) => !this.refused.has(key)) ?? [];
    if (key) this.sent.set(offer.name, { ...offer, key });
    else if (offer.label && choices.length > 0) this.missed.add(offer.label);
    return value;
  }
}
