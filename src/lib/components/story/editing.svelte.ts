import { SvelteMap } from 'svelte/reactivity';
import { memo } from '$lib/base/memo';
import type { MessagePart } from '$lib/engine/story/messages';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { editableText } from '$lib/session/verbs/edit';
import type { Play } from '../play/play.svelte';

/** One message being edited. */
export class Edit {
  text = $state('');

  constructor(
    readonly part: MessagePart,
    private readonly first: string,
  ) {
    this.text = first;
  }

  get isChanged(): boolean {
    return this.text !== this.first;
  }

  type(text: string): void {
    this.text = text;
  }
}

/** The messages of a story that are open for editing. */
class Editing {
  private readonly edits = new SvelteMap<string, Edit>();

  constructor(private readonly play: Play) {}

  get hasChanges(): boolean {
    return [...this.edits.values()].some(({ isChanged }) => isChanged);
  }

  of({ id }: StoryNode, part: MessagePart): Edit | undefined {
    return this.edits.get(`${part} ${id}`);
  }

  open(node: StoryNode, part: MessagePart): void {
    const text =
      part === 'said' && isReply(node) ? node.input.said : editableText(this.play.world, node);
    if (!this.of(node, part)) this.edits.set(`${part} ${node.id}`, new Edit(part, text));
  }

  close({ id }: StoryNode, part: MessagePart): void {
    this.edits.delete(`${part} ${id}`);
  }
}

export const editingOf: (play: Play) => Editing = memo((play: Play) => new Editing(play));
