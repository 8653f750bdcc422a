import { equal, own, type Json } from '$lib/base/json';
import { newId } from '$lib/base/new-id';
import { afterDirectives, beginTurn } from '$lib/engine/moves/turn';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { MessagePart } from '$lib/engine/story/messages';
import {
  isReply,
  type Marks,
  type ReplyNode,
  type StoryNode,
  type Wording,
} from '$lib/engine/story/node';
import { withRevisions, wordingOf } from '$lib/engine/story/revisions';
import { addOnsOf, type AddOn } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import type { OpenStory } from '../core/open-story';
import { stageAgain, withWitnesses } from './step';

/** What the player edits: a reply with its directives, or an opening's prose. */
export function editableText(world: World, node: StoryNode): string {
  if (!isReply(node)) return node.text;
  const { raw, closing = '' } = node.input;
  return `${parseReply(world, raw).settled.trim()}\n\n${closing}`.trim();
}

async function revise(open: OpenStory, node: StoryNode, changes: Partial<Wording>): Promise<void> {
  const head = open.head?.id;
  const wording = wordingOf(node);
  if (!head || equal({ ...wording, ...changes }, wording)) return;
  const latest = Math.max(
    0,
    ...open.path.flatMap(({ revisions = [] }) => revisions.at(-1)?.at ?? []),
  );
  const at = Math.max(open.now(), latest + 1, (node.revisions?.at(-1)?.at ?? 0) + 1);
  await open.moveTo(head, [withRevisions(node, [{ id: newId(), at, head, ...changes }])]);
}

/** Changes a message's words. Its state, and all that follows, stay as they are. */
export async function editProse(open: OpenStory, id: string, written: string): Promise<void> {
  const node = open.tree.get(id);
  if (!node || written.trim() === editableText(open.world, node)) return;
  const { text } = parseReply(open.world, written);
  if (!isReply(node)) return revise(open, node, { text });
  // The closing was edited along with the reply, and is now part of it.
  await revise(open, node, { text, raw: written, ...(node.input.closing && { closing: '' }) });
}

/** Changes the player's own words, with no new reply. */
export async function editSaid(open: OpenStory, id: string, said: string): Promise<void> {
  const node = open.tree.get(id);
  if (node && isReply(node)) await revise(open, node, { said });
}

/** Takes a message's words out of the story. What it changed stays changed. */
export async function deleteMessage(open: OpenStory, id: string, part: MessagePart): Promise<void> {
  const node = open.tree.get(id);
  if (!node || part === 'said') return editSaid(open, id, '');
  await editProse(open, id, isReply(node) ? parseReply(open.world, node.input.raw).markup : '');
}

/** Hides a message from the model or shows it again, or sets a bookmark. */
export async function mark(open: OpenStory, id: string, marks: Marks): Promise<void> {
  const node = open.tree.get(id);
  if (node) await revise(open, node, marks);
}

/** Where the player edited a precise value's directive, that takes the place of tracking's answer. */
function asEdited(open: OpenStory, node: ReplyNode, raw: string): ReplyNode {
  const input = { ...node.input, raw };
  const { tracking, said, speaker, follows } = input;
  const first = node.original?.raw ?? node.input.raw;
  if (!tracking || !('values' in tracking) || raw === first) return { ...node, input };
  const scene = open.sceneAfter(open.head?.id ?? null, {
    said,
    speaker,
    follows,
    now: node.now ?? node.at,
  });
  const turn = beginTurn(scene, open.state);
  const [was, is] = [first, raw].map(
    (each) => afterDirectives(turn, { ...input, raw: each }).state.variables,
  );
  const edited = Object.entries(is ?? {}).filter(
    ([id, value]) => open.world.variables[id]?.precise && !equal(value, was?.[id]),
  );
  const values: Record<string, Json> = { ...tracking.values, ...Object.fromEntries(edited) };
  const reasons = { ...tracking.reasons };
  for (const [id] of edited) reasons[id] = 'As you edited it.';
  return { ...node, input: { ...input, tracking: { ...tracking, values, reasons } } };
}

/** An add-on that is off for now takes no part in a replay, which would drop what it did. */
function idleAddOnIn({ world, state }: OpenStory, nodes: StoryNode[]): AddOn | undefined {
  const moved = new Set(
    nodes.flatMap(({ trace }) => trace.writes.flatMap((it) => (it.moved ? it.variable : []))),
  );
  return addOnsOf(world).find(
    ({ key, standing }) =>
      standing !== 'on' &&
      own(state.addOns ?? {}, key)?.some((id) => moved.has(id) && !own(world.variables, id)),
  );
}

/**
 * Makes a new branch that reapplies a node, as `written` if given, and all that follows it.
 * No model is called, and the old branch stays as it was. False if it was not made.
 */
export async function replayFrom(open: OpenStory, id: string, written?: string): Promise<boolean> {
  const first = open.path.find((node) => node.id === id);
  if (!first?.parent) return false;
  const nodes = open.path.slice(first.depth).map((node) => withWitnesses(open, node));
  const idle = idleAddOnIn(open, nodes);
  if (idle) {
    open.notify(
      `These turns changed values of ${idle.name}, which is not in play now. To replay them, bring it back or remove it under Add-ons.`,
      'warning',
    );
    return false;
  }
  open.stand(first.parent);
  for (const node of nodes) {
    const raw = isReply(node) ? (node.id === id && written) || node.input.raw : '';
    const text = raw && node.unfinished ? parseReply(open.world, raw, true).text : node.text;
    const closing = isReply(node) && raw === node.input.raw ? node.input.closing : undefined;
    await stageAgain(
      open,
      isReply(node)
        ? asEdited(open, { ...node, text, input: { ...node.input, closing } }, raw)
        : node,
    );
  }
  await open.commit([]);
  return true;
}
