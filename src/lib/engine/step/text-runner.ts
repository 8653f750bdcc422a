// The port through which the engine runs a world's patterns and templates, which it cannot trust to end.
import type { Json, JsonTable } from '$lib/base/json';

/** Where a text starts and ends in another. */
export type Extent = [start: number, end: number];

/** By number and by name, with the whole match at 0. A group that took no part is absent. */
export type Groups = Partial<Record<string, Extent>>;

export interface TemplateFacts {
  variables: JsonTable;
  userName: string;
  charName: string;
  /** The latest messages, oldest first. */
  messages: { role: string; content: string }[];
  messageCount: number;
  /** Entries' texts by name, for a template that brings others in. */
  entries: Record<string, string>;
  seed: number;
  now: number;
}

/** The steps left for one prompt or one message, which every run for it draws on. */
export interface Fuel {
  steps: number;
}

/** Each call answers the same for the same input, or throws why it was stopped. */
export interface TextRunner {
  matches(pattern: string, flags: string, text: string, fuel: Fuel): Groups[];
  render(
    template: string,
    facts: TemplateFacts,
    fuel: Fuel,
  ): { text: string; sets: [string, Json][] };
}
