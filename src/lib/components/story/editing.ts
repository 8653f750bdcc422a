// A message is open for editing while the story's draft holds words for it.
import type { MessagePart } from '$lib/engine/story/messages';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { editBox } from '$lib/session/core/draft';
import { editableText } from '$lib/session/verbs/edit';
import type { Play } from '../play/play.svelte';

export function wordsToEdit({ world }: Play, node: StoryNode, part: MessagePart): string {
  return part === 'said' && isReply(node) ? node.input.said : editableText(world, node);
}

export function editOf(play: Play, node: StoryNode, part: MessagePart): string | undefined {
  return play.readOnly ? undefined : play.boxes?.[editBox(node.id, part)];
}

export function openEdit(play: Play, node: StoryNode, part: MessagePart): void {
  const text = editOf(play, node, part) ?? wordsToEdit(play, node, part);
  play.session.typeIn(editBox(node.id, part), text);
}
