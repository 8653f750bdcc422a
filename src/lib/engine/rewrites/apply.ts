// A find and replace on a text. The interpreter only finds; the new text is put together here,
// so that each stretch of it keeps its origin.
import { LIMITS } from '$lib/base/limits';
import { errorMessage } from '$lib/base/text';
import { expandMacros } from '../macros/expand';
import { fuelOf, runnerOf } from '../macros/fuel';
import { parseMacros } from '../macros/parse';
import type { Step } from '../step/step';
import { inertRewrites } from '../world/joined';
import type { Rewrite } from '../world/types';
import { joined, slicer, textOf, withoutText, type Span } from './spans';

const GROUP = /\$(\d+|<[^<>\s]+>)/;
const MOST_CHARACTERS = LIMITS.valueSize * 2;

/** Each macro of a text on its own, as written, between the stretches that hold none. */
function* stretchesOf(text: string): Generator<[text: string, isMacro: boolean]> {
  const pieces = parseMacros(text);
  let at = 0;
  for (const [i, piece] of pieces.entries()) {
    if (typeof piece === 'string') continue;
    if (piece.at > at) yield [text.slice(at, piece.at), false];
    const next = pieces.slice(i + 1, i + 3);
    const following = next.find((it) => typeof it !== 'string')?.at ?? text.length;
    at = following - (typeof next[0] === 'string' ? next[0].length : 0);
    yield [text.slice(piece.at, at), true];
  }
  yield [text.slice(at), false];
}

function patternOf(find: string): [source: string, flags: string] {
  const [, source = find, flags = ''] = /^\/(.+)\/([dgimsuvy]*)$/s.exec(find.trim()) ?? [];
  return [source, flags];
}

function findOf({ id, find, macros }: Rewrite, step: Step): string {
  if (!macros) return find;
  const filled = [...stretchesOf(find)].map(([text, isMacro]) => {
    const value = isMacro ? expandMacros(text, step, `rewrite:${id}`) : text;
    return isMacro && macros === 'text' ? value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') : value;
  });
  return filled.join('');
}

function replaced(spans: Span[], rewrite: Rewrite, step: Step): Span[] {
  const text = textOf(spans);
  const matches = runnerOf(step).matches(...patternOf(findOf(rewrite, step)), text, fuelOf(step));
  if (!matches.length) return spans;
  const owner = `rewrite:${rewrite.id}`;
  const template = [...stretchesOf((rewrite.replace ?? '').replace(/\{\{match\}\}/gi, () => '$0'))];
  const trimmed = rewrite.trim?.map((it) => expandMacros(it, step, owner)) ?? [];
  // A rule's rewrites come from anywhere, and the player has not been asked about their code.
  const isOwn = Boolean(step.world.rewrites?.includes(rewrite)) && !inertRewrites.has(rewrite);
  const slice = slicer(spans);
  const result: Span[] = [];
  let [at, size] = [0, text.length];
  const add = (more: Span[]): void => {
    for (const span of more) {
      result.push(span);
      size += span.text.length;
    }
    if (size > MOST_CHARACTERS + text.length) throw new Error('It makes more than 2 MB of text.');
  };
  for (const groups of matches) {
    const [start, end] = groups[0] ?? [at, at];
    add(slice([at, start]));
    at = end;
    const groupOf = (name: string): Span[] =>
      trimmed.reduce(withoutText, slice(groups[name.replace(/[<>]/g, '')] ?? [0, 0]));
    for (const [written, isMacro] of template) {
      const filled = written
        .split(GROUP)
        .flatMap((part, i) => (i % 2 ? groupOf(part) : { text: part, isOwn }));
      const value = isMacro ? expandMacros(textOf(filled), step, owner) : undefined;
      add(
        value === undefined || value === textOf(filled) ? filled : [{ text: value, isOwn: false }],
      );
    }
  }
  return joined([...result, ...slice([at, text.length])]);
}

/** Where a text stands, which decides the rewrites that apply to it. */
export interface Placing {
  side: 'screen' | 'prompt';
  in: NonNullable<Rewrite['in']>[number];
  /** How many messages follow it, if it is among them. */
  depth?: number;
}

export function applies(rewrite: Rewrite, { side, in: target, depth }: Placing): boolean {
  const {
    find,
    enabled,
    for: sides = 'both',
    in: targets = ['reply'],
    minDepth = 0,
    maxDepth = Infinity,
  } = rewrite;
  const isInReach = depth === undefined || (depth >= minDepth && depth <= maxDepth);
  return (
    find !== '' &&
    enabled !== false &&
    (sides === 'both' || sides === side) &&
    targets.includes(target) &&
    isInReach
  );
}

const failed = new WeakMap<Step, Set<Rewrite>>();

/** Applies them in order. One that fails is named in the step's trace, and rests for that step. */
export function applyRewrites(spans: Span[], rewrites: Rewrite[], step: Step): Span[] {
  return rewrites.reduce((text, rewrite) => {
    if (failed.get(step)?.has(rewrite)) return text;
    try {
      return replaced(text, rewrite, step);
    } catch (error) {
      failed.set(step, (failed.get(step) ?? new Set<Rewrite>()).add(rewrite));
      step.fault(
        `The rewrite “${rewrite.name ?? rewrite.id}” was left out. ${errorMessage(error)}`,
      );
      return text;
    }
  }, spans);
}
