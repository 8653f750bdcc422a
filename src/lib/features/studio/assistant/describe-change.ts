// A change in a creator's words: what it is about, and each field before and after.
import { stringify } from 'yaml';
import { equal, isContainer, isTable, type Json, type JsonTable } from '$lib/engine/json';
import { variableName } from '$lib/engine/state/targets';
import type { Change, Kind } from '$lib/turn/assistant/items';

export interface FieldChange {
  label: string;
  /** Only the lines that differ. */
  removed: string;
  added: string;
  isCode: boolean;
}

const NOUNS: Partial<Record<Kind, string>> = {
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

export function fieldChanges({ kind, before, after }: Change): FieldChange[] {
  const [old, next] = [fieldsOf(before), fieldsOf(after)];
  return Object.keys({ ...next, ...old })
    .filter((key) => key !== 'id' && !equal(old[key], next[key]))
    .map((key) => ({
      label: LABELS[key] ?? variableName(key),
      ...differing(print(old[key]), print(next[key])),
      isCode: kind === 'file' || key === 'code' || isNested(next[key] ?? old[key]),
    }));
}

export function titleOf({ kind, id, before, after }: Change): {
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
