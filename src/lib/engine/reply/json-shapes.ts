// Replies that give their changes as JSON instead of directives.
import { isTable, type Json, type JsonTable } from '$lib/base/json';
import { readContainer } from '$lib/base/read-value';
import { fieldAt, hasParts } from '../state/fields';
import type { Directive } from '../state/operation';
import { findTarget } from '../state/targets';
import type { OperationName, World } from '../world/types';
import { directiveFor, looksLikeOperation, OPERATION_WORDS, readDirective } from './directive';
import { isPatch, readPatch } from './json-patch';
import { CUT_OFF, unreadable, type Cue } from './reading';

const OPERATION = new RegExp(`^(${OPERATION_WORDS})$`);

/** A table given for a record or its rows changes only what it names. */
function namesParts(world: World, written: string): boolean {
  const target = findTarget(world, written);
  const field = target && fieldAt(world, target.id, target.path);
  return field !== undefined && hasParts(field);
}

/** `{"oil": "add 2", "port": "Leith"}`, or one `{variableId, operation, value}`. */
export function directivesFromTable(world: World, table: JsonTable): Directive[] {
  const { variableId, operation = 'set', value } = table;
  if (typeof variableId === 'string') {
    const text = JSON.stringify(table);
    const op = String(operation).toLowerCase();
    if (!OPERATION.test(op)) return [unreadable(text, `there is no operation "${op}"`, variableId)];
    return [
      directiveFor(world, variableId, {
        op: op as OperationName,
        text,
        ...(value !== undefined && { value }),
      }),
    ];
  }
  return Object.entries(table).map(([target, item]) =>
    typeof item === 'string' && looksLikeOperation(item)
      ? readDirective(world, target, item)
      : directiveFor(world, target, {
          op: isTable(item) && namesParts(world, target) ? 'merge' : 'set',
          value: item,
          text: `[${target}: set ${JSON.stringify(item)}]`,
        }),
  );
}

const tablesIn = (value: Json | undefined): JsonTable[] => [value].flat().filter(isTable);

/** The changes in a code fence that holds nothing else. Undefined if it is JSON about something else. */
export function readFencedChanges(world: World, source: string): Directive[] | undefined {
  const value = /^\s*(\{|\[\s*\{)/.test(source) ? readContainer(source) : undefined;
  if (isPatch(value)) return readPatch(world, source);
  const directives = tablesIn(value).flatMap((table) => directivesFromTable(world, table));
  return directives.some(({ variable }) => findTarget(world, variable)) ? directives : undefined;
}

export interface JsonReply {
  narrative: string;
  directives: Directive[];
  cues: Cue[];
}

function audioCue({ trackId, action = 'play', volume, fadeDuration, chainTo }: JsonTable): Cue {
  const amount = action === 'volume' ? volume : fadeDuration;
  const value = [trackId, action, amount, chainTo && `chain:${chainTo}`]
    .filter((part) => part !== undefined)
    .join(' ');
  return { kind: 'audio', value, text: `[audio: ${value}]` };
}

/** A whole reply written as `{narrative, stateChanges, audioEffects}`. */
export function readJsonReply(
  world: World,
  text: string,
  streaming: boolean,
): JsonReply | undefined {
  const source = text.replace(/^[\s\0]*(```\w*\s*)?/, '');
  if (!/^\{\s*("|$)/.test(source)) return undefined;
  const reply = readContainer(source.trimEnd().replace(/`{1,3}$/, ''));
  if (!isTable(reply) || typeof reply.narrative !== 'string') {
    const mayBecomeOne = streaming && !/\}\s*(```|\n\s*[^\s,\]}])/.test(source);
    return mayBecomeOne ? { narrative: '', directives: [], cues: [] } : undefined;
  }
  // Repair can close a value that was cut short, and half a number is the wrong number.
  const isWhole = /\}\s*(```)?$/.test(source.trimEnd());
  const directives = tablesIn(reply.stateChanges).flatMap((table) =>
    directivesFromTable(world, table),
  );
  const last = directives.at(-1);
  if (last && !isWhole) last.fault = CUT_OFF;
  return {
    narrative: reply.narrative,
    directives,
    cues: tablesIn(reply.audioEffects).map(audioCue),
  };
}
