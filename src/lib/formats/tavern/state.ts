import { equal, isContainer, own, type Json, type JsonTable } from '$lib/base/json';
import type { Behavior, Entry, Opening, Variable, World } from '$lib/engine/world/types';
import { inOpenings } from '../common/expression-text';
import { compact, extraFor, unlessEmpty } from '../common/loose';
import type { Report } from '../common/report';
import { blankOf, typeOfValue } from '../common/variable-values';
import { TAVERN } from './card-parts';
import { isInitVar, mergeDeep, parseInitVar, plainState } from '../mvu/initvar';

const UNREADABLE = 'Starting values that are neither YAML nor JSON';

function bookState(entries: Entry[], report: Report): JsonTable {
  let state: JsonTable = {};
  for (const { name, text } of entries) {
    if (!isInitVar(name) || !text.trim()) continue;
    const table = parseInitVar(text);
    if (table) state = mergeDeep(state, table);
    else report.drop(UNREADABLE, name);
    if (/\$meta[^]{0,200}template/.test(text)) report.drop('Templates for new values', name);
  }
  return state;
}

/** Takes a greeting's `<initvar>` block out of its text. */
function splitGreeting(opening: Opening, report: Report): [Opening, JsonTable | undefined] {
  const from = opening.text.search(/<initvar>/i);
  const length = opening.text.slice(from).search(/<\/initvar>/i);
  if (from < 0 || length < 0) return [opening, undefined];
  const [before, after] = [
    opening.text.slice(0, from).trimEnd(),
    opening.text.slice(from + length + '</initvar>'.length),
  ];
  const rest = before ? after.trim() && after : after.trimStart();
  const initvar = opening.text.slice(before.length, opening.text.length - rest.length);
  const table = parseInitVar(initvar);
  if (!table) report.drop(UNREADABLE, opening.name ?? opening.id);
  const extra = extraFor(TAVERN, { initvar, ahead: rest.slice(0, 80) || undefined });
  return [{ ...opening, text: before + rest, extra }, table];
}

/** Every text inside a value, with its path. */
function textsIn(value: Json, path: string[]): [path: string, text: string][] {
  if (typeof value === 'string') return [[path.join('.'), value]];
  const inner = isContainer(value) ? Object.entries(value) : [];
  return inner.flatMap(([key, item]) => textsIn(item, [...path, key]));
}

/** Macros in starting values wait for a story, as only then is the player's name known. */
function macroFillers(states: JsonTable[], report: Report): Behavior[] {
  const fillers = new Map<string, Omit<Behavior, 'id'>>();
  for (const [variable, value] of states.flatMap((state) => textsIn(state, []))) {
    if (!/\{\{|<(user|char|bot)>/i.test(value)) continue;
    const holds = `var(${JSON.stringify(variable)}) == ${JSON.stringify(value)}`;
    const then = [{ change: { variable, value } }];
    fillers.set(holds, { name: `Fill in ${variable}`, when: 'start', if: holds, then });
  }
  if (states.some((state) => /\{\{(?!user|char)[^"]*":/i.test(JSON.stringify(state)))) {
    report.drop('Macros in the names of values, which stay as written');
  }
  return [...fillers.values()].map((filler, i) => ({ id: `fill-in-${i + 1}`, ...filler }));
}

/** Declares a variable for each top-level key of MVU's state. */
export function withTavernState(
  greetings: Opening[],
  entries: Entry[],
  report: Report,
): Pick<World, 'openings' | 'entries' | 'variables' | 'behaviors'> {
  const notes = new Map<string, Set<string>>();
  const describe = ([id = '', ...inner]: string[], note: string): void => {
    const line = inner.length ? `${[id, ...inner].join('.')}: ${note}` : note;
    notes.set(id, (notes.get(id) ?? new Set<string>()).add(line));
  };
  const book = bookState(entries, report);
  const stateOf = (mvu: JsonTable): JsonTable => plainState(mvu, describe) as JsonTable;
  // A greeting's block replaces the book's state, rather than adding to it.
  const starts = greetings.map((greeting) => {
    const [opening, block] = splitGreeting(greeting, report);
    return { opening, state: stateOf(block ?? book) };
  });

  const variables: Record<string, Variable> = {};
  const states = starts.length ? starts.map((start) => start.state) : [stateOf(book)];
  for (const state of states) {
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
  return { openings, entries, variables, behaviors: macroFillers(states, report) };
}
