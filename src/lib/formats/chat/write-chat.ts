import { fold } from '$lib/base/text';
import { claimName } from '$lib/engine/add-ons/namesakes';
import { playerName } from '$lib/engine/state/player';
import { emptyState, type GameState } from '$lib/engine/state/game-state';
import { applyPatch } from '$lib/engine/state/patch';
import { isReply, memberName, proseOf, type StoryNode } from '$lib/engine/story/node';
import { StoryTree } from '$lib/engine/story/tree';
import { findMember } from '$lib/engine/state/cast';
import { witnessesOf } from '$lib/engine/story/witnesses';
import type { World } from '$lib/engine/world/types';
import type { Report } from '../common/report';
import type { StoryFile } from '../items/story';
import { isHidden, type MessagePart } from '$lib/engine/story/messages';

const dateOf = (at: number): string | null => new Date(at).toJSON();
const saidIn = (node: StoryNode): string => (isReply(node) ? node.input.said : '');

interface Played {
  node: StoryNode;
  before: GameState;
  /** With the presses and corrections that came after it, for which a chat has no line. */
  after: GameState;
}

function messagesOn(path: readonly StoryNode[]): Played[] {
  const played: Played[] = [];
  for (const node of path) {
    const last = played.at(-1);
    const before = last?.after ?? emptyState();
    const after = applyPatch(before, node.patch);
    if (last && !node.text && !saidIn(node)) last.after = after;
    else played.push({ node, before, after });
  }
  return played;
}

/** A chat knows people by name alone, so no two may share one, or they would share their secrets. */
function namerFor(world: World, path: readonly StoryNode[]): (id: string) => string {
  // A member whom an add-on brought is known here only by their replies.
  const guests = new Map(
    path.filter(isReply).map((node) => [node.input.speaker, memberName(node, world)]),
  );
  const taken = new Set(world.cast?.map(({ name }) => fold(name)));
  for (const [id, name] of guests)
    if (name && !findMember(world, id)) guests.set(id, claimName(name, taken));
  return (id) => findMember(world, id)?.name ?? guests.get(id) ?? id;
}

/** The path being played as a Tavern chat. Alternatives of a reply are its swipes. */
export function writeChat(file: StoryFile, report: Report): string {
  const { world, story } = file;
  const tree = new StoryTree(file.nodes);
  const [player, character] = [playerName(file), world.character ?? world.name];
  const hasVariables = Object.keys(world.variables).length > 0;
  const valuesOf = (states: GameState[]): object[] | undefined =>
    hasVariables ? states.map(({ variables }) => ({ stat_data: variables })) : undefined;
  const path = tree.pathTo(story.head);
  const played = messagesOn(path);
  const firstCast = played.at(-1)?.after.firstCast;
  const nameOf = namerFor(world, path);
  const speakerOf = (node: StoryNode): string | undefined =>
    isReply(node) && node.input.speaker ? nameOf(node.input.speaker) : memberName(node, world);
  const written = new Set(path);
  const lines = played.flatMap(({ node, before, after }): object[] => {
    const common = (part: MessagePart): object => ({
      is_system: isHidden(node, part),
      send_date: dateOf(node.at),
    });
    const witnesses = (witnessesOf(node, { firstCast }) ?? firstCast?.ids)?.map(nameOf);
    const whisper = isReply(node) ? node.input.whisper : undefined;
    const taleloom = witnesses || world.cast ? { witnesses, whisper } : undefined;
    const type = taleloom && !memberName(node, world) ? 'narrator' : undefined;
    const said = saidIn(node)
      ? [
          {
            name: player,
            is_user: true,
            ...common('said'),
            mes: saidIn(node),
            extra: taleloom && { taleloom },
          },
        ]
      : [];
    if (!node.text) return said.map((line) => ({ ...line, variables: valuesOf([after]) }));
    const swipes = tree
      .childrenOf(node.parent)
      .filter(
        (it) =>
          it.text &&
          saidIn(it) === saidIn(node) &&
          String(it.witnesses) === String(node.witnesses) &&
          speakerOf(it) === speakerOf(node),
      );
    for (const swipe of swipes) written.add(swipe);
    const reply = {
      name: speakerOf(node) ?? character,
      is_user: false,
      ...common('text'),
      mes: proseOf(node),
      swipes: swipes.map(proseOf),
      swipe_id: swipes.indexOf(node),
      extra: { reasoning: node.thinking, type, taleloom },
      variables: valuesOf(swipes.map((it) => (it === node ? after : applyPatch(before, it.patch)))),
    };
    return [...said, reply];
  });
  const header = {
    user_name: player,
    character_name: character,
    create_date: dateOf(story.createdAt),
    chat_metadata: {
      note_prompt: [story.note ?? [], story.pins ?? []].flat().join('\n').trim() || undefined,
      // A message holds only values. The ending, switches and timers travel here.
      taleloom: { messages: lines.length, state: played.at(-1)?.after },
    },
  };
  if (file.nodes.some((node) => node.text && !written.has(node))) report.drop('Other branches');
  if (file.summaries?.length) report.drop('Summaries, which are written again as you play');
  if (story.rules.length) report.drop('Which rules are on');
  if (path.some(({ input }) => input.kind === 'action')) {
    report.drop('Which buttons were pressed. What they changed is kept');
  }
  return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
}
