import { equal, FORBIDDEN_KEYS, own, type Json, type JsonTable } from '$lib/engine/json';
import type { Entry, Opening, Variable, World } from '$lib/engine/world/types';
import { inOpenings } from '../expression-text';
import { asNumber, compact, extraFor, unlessEmpty } from '../loose';
import type { Report } from '../report';
import { blankOf, typeOfValue } from '../variable-values';
import { TAVERN } from './card-parts';
import { isInitVar, mergeDeep, parseInitVar, plainState } from './mvu';

const SETVAR = /\{\{set(?:global)?var::([^:{}]+)::([^{}]*)\}\}/gi;
const UNREADABLE = 'Starting values that are neither YAML nor JSON';

function bookState(entries: Entry[], report: Report): JsonTable {
  let state: JsonTable = {};
  for (const { name, text } of entries) {
    if (!isInitVar(name) || !text.trim()) continue;
    const table = parseInitVar(text);
    if (table) state = mergeDeep(state, table);
    else report.drop(UNREADABLE, name);
  }
  return state;
}

/** Takes a greeting's `<initvar>` block out of its text. */
function splitGreeting(opening: Opening, report: Report): [Opening, JsonTable | undefined] {
  const from = opening.text.search(/<initvar>/i);
  const length = opening.text.slice(from).search(/<\/initvar>/i);
  if (from < 0 || length < 0) return [opening, undefined];
  const initvar = opening.text.slice(from, from + length + '</initvar>'.length);
  const table = parseInitVar(initvar);
  if (!table) report.drop(UNREADABLE, opening.name ?? opening.id);
  const text = opening.text.replace(initvar, '').trim();
  return [{ ...opening, text, extra: extraFor(TAVERN, { initvar }) }, table];
}

/** What `{{setvar::name::value}}` sets in a text. */
function chatVariables(text: string): JsonTable {
  const pairs = [...text.matchAll(SETVAR)].map(([, name = '', value = '']): [string, Json] => [
    name.trim(),
    asNumber(value) ?? value,
  ]);
  return Object.fromEntries(pairs.filter(([name]) => name && !FORBIDDEN_KEYS.has(name)));
}

function noteScripts(items: (Opening | Entry)[], report: Report): void {
  for (const { id, name = id, text } of items) {
    if (text.includes('<%')) report.drop('EJS templates, which stay as text and never run', name);
    if (/\{\{(add|inc|dec)(global)?var::/i.test(text)) {
      report.drop('Macros that change a variable each time they are read', name);
    }
  }
}

/** Declares a variable for each top-level key of MVU's state, and for each chat variable. */
export function withTavernState(
  greetings: Opening[],
  entries: Entry[],
  report: Report,
): Pick<World, 'openings' | 'entries' | 'variables'> {
  noteScripts([...greetings, ...entries], report);
  const notes = new Map<string, Set<string>>();
  const describe = ([id = '', ...inner]: string[], note: string): void => {
    const line = inner.length ? `${[id, ...inner].join('.')}: ${note}` : note;
    notes.set(id, (notes.get(id) ?? new Set<string>()).add(line));
  };
  const book = bookState(entries, report);
  const alwaysOn = entries.filter(
    (entry) => entry.enabled !== false && (entry.always ?? !entry.keys),
  );
  const common = chatVariables(alwaysOn.map(({ text }) => text).join('\n'));
  const stateOf = (mvu: JsonTable, text = ''): JsonTable => ({
    ...common,
    ...chatVariables(text),
    ...(plainState(mvu, describe) as JsonTable),
  });
  // A greeting's block replaces the book's state, rather than adding to it.
  const starts = greetings.map((greeting) => {
    const [opening, block] = splitGreeting(greeting, report);
    return { opening, state: stateOf(block ?? book, opening.text) };
  });

  const variables: Record<string, Variable> = {};
  for (const state of starts.length ? starts.map((start) => start.state) : [stateOf(book)]) {
    for (const [id, value] of Object.entries(state)) {
      if (own(variables, id)) continue;
      const having = starts.filter((start) => Object.hasOwn(start.state, id));
      const ids = having.map(({ opening }) => opening.id);
      variables[id] = compact({
        type: value === null ? 'json' : typeOfValue(value),
        start: value ?? undefined,
        behaviorRules: [...(notes.get(id) ?? [])].join('\n') || undefined,
        if: having.length < starts.length ? inOpenings(ids) : undefined,
      });
    }
  }
  const openings = starts.map(({ opening, state }) => {
    const differing = Object.entries(variables).flatMap(([id, { start }]) => {
      const value = own(state, id) ?? blankOf(start);
      return start === undefined || equal(value, start) ? [] : [[id, value] as const];
    });
    return compact({ ...opening, set: unlessEmpty(Object.fromEntries(differing)) });
  });
  return { openings, entries, variables };
}
