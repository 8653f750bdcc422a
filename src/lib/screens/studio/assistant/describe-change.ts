// A change in a creator's words: what it is about, and each field before and after.
import { stringify } from 'yaml';
import { equal, isContainer, isTable, type Json, type JsonTable } from '$lib/base/json';
import { variableName } from '$lib/engine/state/targets';
import type { Behavior, Effect, Trigger, World } from '$lib/engine/world/types';
import type { PartChange, WholeKind } from '$lib/authoring/parts/changes';
import { choiceOf, effectChoices, triggerChoices, type Choice } from '../effects/sentences';

export interface FieldChange {
  label: string;
  /** Only the lines that differ. */
  removed: string;
  added: string;
  isCode: boolean;
}

const NOUNS: Partial<Record<WholeKind, string>> = {
  world: 'title and details',
  ui: 'custom UI settings',
  file: 'code',
};
const LABELS: Record<string, string> = {
  behaviorRules: 'Behavior rules',
  maxRise: 'Most rise in a turn',
  maxFall: 'Most fall in a turn',
  model: 'The model may',
  options: 'Allowed values',
};

const isWords = (value: Json | undefined): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');
const isNested = (value: Json | undefined): boolean => isContainer(value) && !isWords(value);

function print(value: Json | undefined = ''): string {
  if (isWords(value)) return value.join(', ');
  const text = isContainer(value)
    ? stringify(value, { lineWidth: 0, aliasDuplicateObjects: false })
    : String(value);
  return text.trimEnd();
}

function differing(before: string, after: string): Pick<FieldChange, 'removed' | 'added'> {
  const [old, next] = [before.split('\n'), after.split('\n')];
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === next[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const middle = (lines: string[]): string => lines.slice(head, lines.length - tail).join('\n');
  return { removed: middle(old), added: middle(next) };
}

const fieldsOf = (value: Json | undefined): JsonTable =>
  isTable(value) ? value : value === undefined ? {} : { source: value };

function inLine(value: Json): string {
  if (Array.isArray(value)) return value.map(inLine).join(', ');
  if (!isTable(value)) return String(value);
  return Object.entries(value)
    .map(([key, part]) => `${key} ${isContainer(part) ? JSON.stringify(part) : inLine(part)}`)
    .join(', ');
}

function sentence<T extends Trigger | Effect>(part: T, choices: Record<string, Choice<T>>): string {
  const key = choiceOf(part, choices);
  const { [key]: main = '', ...options } = typeof part === 'string' ? {} : (part as JsonTable);
  const [what, how] = [inLine(main), inLine(options)];
  return `${choices[key]?.words}${what && ` · ${what}`}${how && ` (${how})`}`;
}

/** A behavior reads as it does in the form's menus. */
function shownFields(kind: WholeKind, value: Json | undefined, world: World): JsonTable {
  if (kind !== 'behavior' || value === undefined) return fieldsOf(value);
  const behavior = value as unknown as Behavior;
  const effects = effectChoices(world, behavior);
  return {
    ...fieldsOf(value),
    when: sentence(behavior.when, triggerChoices(world, behavior)),
    then: behavior.then.map((effect) => sentence(effect, effects)).join('\n'),
  };
}

export function fieldChanges({ kind, before, after }: PartChange, world: World): FieldChange[] {
  const [old, next] = [shownFields(kind, before, world), shownFields(kind, after, world)];
  // The row's title names what comes or goes whole.
  const unsaid = before === undefined || after === undefined ? ['id', 'name'] : ['id'];
  return Object.keys({ ...next, ...old })
    .filter((key) => !unsaid.includes(key) && !equal(old[key], next[key]))
    .map((key) => ({
      label: LABELS[key] ?? variableName(key),
      ...differing(print(old[key]), print(next[key])),
      isCode: kind === 'file' || key === 'code' || isNested(next[key] ?? old[key]),
    }));
}

export function titleOf({ kind, id, before, after }: PartChange): {
  verb: 'Add' | 'Change' | 'Remove';
  noun: string;
  name: string;
} {
  const verb = before === undefined ? 'Add' : after === undefined ? 'Remove' : 'Change';
  const { name, variable } = fieldsOf(after ?? before);
  const given = name ?? (kind === 'widget' ? variable : undefined) ?? id;
  const isId = name === undefined && (kind === 'variable' || kind === 'widget');
  return {
    verb,
    noun: NOUNS[kind] ?? kind,
    name: isId ? variableName(String(given)) : String(given),
  };
}
