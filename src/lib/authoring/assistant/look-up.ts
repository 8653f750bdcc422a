// What the model is shown of a world, each piece within a budget of tokens.
import { stringify } from 'yaml';
import { isTable, own, printValue, without, type Json } from '$lib/base/json';
import { estimateTokens } from '$lib/base/tokens';
import { SPEC_TOPICS } from '../spec/world-spec';
import { fold, shorten } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import type { Lookup } from './calls';
import { isSingle } from '../parts/table';
import { dataById, WHOLE_KINDS, sayAddress, type WholeKind } from '../parts/changes';
import { ONLY } from '../parts/homes';

const MOST_FOUND = 20;
const EXCERPT = 160;

export function within(text: string, tokens: number): string {
  const size = estimateTokens(text);
  if (size <= tokens) return text;
  return `${shorten(text, Math.max(1, Math.floor((text.length * tokens) / size)))}\n(Cut here, for lack of room.)`;
}

function printItem(value: Json): string {
  if (typeof value === 'string') return value;
  const shown = isTable(value) ? without(without(value, 'extra'), 'id') : value;
  return stringify(shown, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
}

function listing(world: World, kind: WholeKind, tokens: number): string {
  const ids = [...dataById(world, kind).keys()];
  return `${kind} (${ids.length}): ${within(ids.join(', '), tokens)}`;
}

/** Every item if they all fit. Otherwise their ids, for the model to search and read. */
export function worldInBrief(world: World, tokens: number): string {
  const pieces: string[] = [];
  let left = tokens;
  for (const kind of WHOLE_KINDS) {
    for (const [id, value] of dataById(world, kind)) {
      const piece = `## ${sayAddress({ kind, id })}\n${printItem(value)}`;
      left -= estimateTokens(piece);
      if (left < 0) return outlineOf(world, tokens);
      pieces.push(piece);
    }
  }
  return pieces.join('\n\n');
}

function outlineOf(world: World, tokens: number): string {
  const present = WHOLE_KINDS.filter((kind) => dataById(world, kind).size);
  const share = Math.min(tokens / present.length, 600);
  return [
    `"${shorten(world.name, 200)}" is too large to show. These are its ids. Search and read before you change anything.`,
    ...present.map((kind) => (isSingle(kind) ? kind : listing(world, kind, share))),
  ].join('\n');
}

function search(world: World, query: string): string {
  const words = fold(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  const found = WHOLE_KINDS.flatMap((kind) =>
    [...dataById(world, kind)].flatMap(([id, value]) => {
      const text = printValue(value);
      const [folded, name] = [fold(text), fold(id)];
      const inText = words.filter((word) => folded.includes(word));
      const score = inText.length + words.filter((word) => name.includes(word)).length * 1.5;
      const at = Math.max(0, folded.indexOf(inText[0] ?? '') - EXCERPT / 4);
      return score ? { kind, id, score, excerpt: text.slice(at, at + EXCERPT).toWellFormed() } : [];
    }),
  ).sort((a, b) => b.score - a.score);
  const lines = found.slice(0, MOST_FOUND).map((item) => `${sayAddress(item)}: ${item.excerpt}`);
  return [`${found.length} found.`, ...lines].join('\n');
}

/** `playtest` describes a turn by its number, or the latest ones. */
export function lookUp(
  call: Lookup,
  world: World,
  playtest: (turn?: number) => string,
  tokens: number,
): string {
  if (call.tool === 'search') return within(search(world, call.query), tokens);
  const { kind, id } = call;
  if (kind === 'playtest')
    return within(
      playtest(/^\d+$/.test(id) ? +id : undefined) || 'Nothing has been played.',
      tokens,
    );
  if (kind === 'spec')
    return within(
      own(SPEC_TOPICS, id) ?? `The topics: ${Object.keys(SPEC_TOPICS).join(', ')}.`,
      tokens,
    );
  if (!id && !isSingle(kind)) return listing(world, kind, tokens);
  const value = dataById(world, kind).get(isSingle(kind) ? ONLY : id);
  return value === undefined ? 'There is no such item.' : within(printItem(value), tokens);
}
