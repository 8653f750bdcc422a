// A change in a creator's words: what it is about, and each field before and after.
import { stringify } from 'yaml';
import { equal, isContainer, isTable, type Json, type JsonTable } from '$lib/base/json';
import { variableName } from '$lib/engine/state/targets';
import { effectKind } from '$lib/engine/behaviors/effects/table';
import { triggerKind } from '$lib/engine/behaviors/triggers/table';
import type { Effect, Trigger } from '$lib/engine/world/types';
import type { PartChange, WholeKind } from '$lib/authoring/parts/changes';
import { EFFECT_EDITORS } from '../effects/table';
import { TRIGGER_EDITORS } from '../triggers/table';
import { hunksBetween, type Hunk } from './hunks';

interface FieldChange {
  label: string;
  hunks: Hunk[];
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
  params: 'Parameters',
  require: 'Requirements',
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

const fieldsOf = (value: Json | undefined): JsonTable =>
  isTable(value) ? value : value === undefined ? {} : { source: value };

function inLine(value: Json): string {
  if (Array.isArray(value)) return value.map(inLine).join(', ');
  if (!isTable(value)) return String(value);
  return Object.entries(value)
    .map(([key, part]) => `${key} ${isContainer(part) ? JSON.stringify(part) : inLine(part)}`)
    .join(', ');
}

function sentence(part: Trigger | Effect, kind: string, words: string): string {
  const { [kind]: main = '', ...options } = typeof part === 'string' ? {} : (part as JsonTable);
  const [what, how] = [inLine(main), inLine(options)];
  return `${words}${what && ` · ${what}`}${how && ` (${how})`}`;
}

function linesOf(effects: Effect[] = []): string[] {
  const indented = (inner?: Effect[]): string[] => linesOf(inner).map((line) => `  ${line}`);
  return effects.flatMap((effect) => {
    const kind = effectKind(effect);
    if (!('if' in effect)) return sentence(effect, kind, EFFECT_EDITORS[kind].words);
    return [
      `If ${effect.if}:`,
      ...indented(effect.then),
      ...(effect.else ? ['If not:', ...indented(effect.else)] : []),
    ];
  });
}

/** Triggers and effects read as they do in the form's menus. */
function shownFields(kind: WholeKind, value: Json | undefined): JsonTable {
  const shown = { ...fieldsOf(value) };
  if (kind !== 'behavior' && kind !== 'action') return shown;
  const when = shown.when as Trigger | undefined;
  if (when)
    shown.when = sentence(when, triggerKind(when), TRIGGER_EDITORS[triggerKind(when)].words);
  for (const key of ['then', 'pass', 'fail'])
    if (shown[key]) shown[key] = linesOf(shown[key] as Effect[]).join('\n');
  return shown;
}

export function fieldChanges({ kind, before, after }: PartChange): FieldChange[] {
  const [old, next] = [shownFields(kind, before), shownFields(kind, after)];
  // The row's title names what comes or goes whole.
  const unsaid = before === undefined || after === undefined ? ['id', 'name'] : ['id'];
  return Object.keys({ ...next, ...old })
    .filter((key) => !unsaid.includes(key) && !equal(old[key], next[key]))
    .map((key) => ({
      label: LABELS[key] ?? variableName(key),
      hunks: hunksBetween(print(old[key]), print(next[key])),
      isCode: kind === 'file' || key === 'code' || isNested(next[key] ?? old[key]),
    }));
}

export function changeTitle({ kind, id, before, after }: PartChange): {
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
