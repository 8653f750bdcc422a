// A path as one speaker knows it. It keeps its length, so trims and turns are counted as for anyone.
import { memo } from '$lib/base/memo';
import { isListed, NARRATOR } from '../state/cast';
import type { GameState } from '../state/game-state';
import { isReply, type StoryNode } from '../story/node';
import { emptyTrace } from '../story/trace';
import { hasSeen, witnessesOf } from '../story/witnesses';
import type { Member } from '../world/types';

type Path = readonly StoryNode[];

const NO_TRACE = emptyTrace();

/** Built from nothing, so that no field which a node gains later can come through. */
const blanked = memo((node: StoryNode): StoryNode => {
  const { id, parent, depth, at, unfinished } = node;
  const input: StoryNode['input'] = isReply(node)
    ? { kind: 'reply', said: '', raw: '', follows: node.input.follows }
    : { kind: 'action', action: '' };
  return { id, parent, depth, at, unfinished, input, text: '', patch: [], trace: NO_TRACE };
});

/** Another's prompt was trimmed to their own history, and what they tried to write was never spoken. */
const overheard = memo((node: StoryNode): StoryNode => {
  const { prompt, coming, writes, told = 0, ...trace } = node.trace;
  const made = writes.slice(told).filter(({ outcome }) => outcome !== 'refused');
  return { ...node, trace: { ...trace, writes: made } };
});

function isOwn({ input }: StoryNode, member: Member | undefined): boolean {
  if (input.kind !== 'reply') return true;
  return member ? isListed(member, [input.speaker ?? NARRATOR]) : input.speaker === undefined;
}

/** By a story's first node, each speaker's last path, which their next one most likely extends. */
const lastPaths = memo<StoryNode, Map<string, { whole: Path; seen: Path }>>(() => new Map());

export function witnessedPath(whole: Path, member: Member | undefined, state: GameState): Path {
  if (!whole[0]) return whole;
  const known = lastPaths(whole[0]);
  const key = JSON.stringify([member?.id, member?.formerly, state.firstCast]);
  const last = known.get(key) ?? { whole: [], seen: [] };
  if (last.whole === whole) return last.seen;
  let same = 0;
  while (same < whole.length && whole[same] === last.whole[same]) same++;
  const added = whole.slice(same).map((node) => {
    if (!hasSeen(member, witnessesOf(node, state), state)) return blanked(node);
    return isOwn(node, member) ? node : overheard(node);
  });
  const seen = last.seen.slice(0, same).concat(added);
  known.set(key, { whole, seen });
  return seen;
}
