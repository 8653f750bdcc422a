import { playerName } from '$lib/engine/macros/built-in';
import { emptyState } from '$lib/engine/state/game-state';
import { applyPatch } from '$lib/engine/state/patch';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { StoryTree } from '$lib/engine/story/tree';
import type { StoryFile } from '../story/story-file';

const dateOf = (at: number): string | null => new Date(at).toJSON();

/** The path being played as a Tavern chat. Alternatives of a reply are its swipes. */
export function writeChat(file: StoryFile): string {
  const { world, story } = file;
  const tree = new StoryTree(file.nodes);
  const [player, character] = [playerName(file), world.character ?? world.name];
  const hasVariables = Object.keys(world.variables).length > 0;
  const lines: object[] = [
    {
      user_name: player,
      character_name: character,
      create_date: dateOf(story.createdAt),
      chat_metadata: story.pins?.length ? { note_prompt: story.pins.join('\n') } : {},
    },
  ];
  const saidIn = (node: StoryNode): string => (isReply(node) ? node.input.said : '');
  let state = emptyState();
  for (const node of tree.pathTo(story.head)) {
    const common = { is_system: Boolean(node.unsent), send_date: dateOf(node.at) };
    const before = state;
    state = applyPatch(before, node.patch);
    if (saidIn(node)) lines.push({ name: player, is_user: true, ...common, mes: saidIn(node) });
    if (!node.text) continue;
    const swipes = tree
      .childrenOf(node.parent)
      .filter((it) => it.text && saidIn(it) === saidIn(node));
    lines.push({
      name: character,
      is_user: false,
      ...common,
      mes: node.text,
      swipes: swipes.map(({ text }) => text),
      swipe_id: swipes.indexOf(node),
      extra: { reasoning: node.thinking },
      variables: hasVariables
        ? swipes.map(({ patch }) => ({ stat_data: applyPatch(before, patch).variables }))
        : undefined,
    });
  }
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}
