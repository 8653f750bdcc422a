<!-- Takes a message's place while it is edited. The words are in the story's draft, so no reload loses them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MessagePart } from '$lib/engine/story/messages';
  import { editBox } from '$lib/session/core/draft';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import { isComposing } from '$lib/ui/composing';
  import type { Play } from '../play/play.svelte';
  import { wordsToEdit } from './editing';

  interface Props {
    play: Play;
    node: StoryNode;
    part: MessagePart;
    text: string;
  }
  const { play, node, part, text }: Props = $props();
  const type = (typed?: string): void => play.session.typeIn(editBox(node.id, part), typed);
  const onclose = (): void => type();
  const isChanged = $derived(text !== wordsToEdit(play, node, part));
  const hintId = $props.id();
  const isSaid = $derived(part === 'said');
  const canSave = $derived(play.isIdle && Boolean(text.trim()));
  const original = $derived(
    isSaid ? node.original?.said : (node.original?.raw ?? node.original?.text),
  );

  /** The edit before the one that stands, which may be another device's. */
  const earlier = $derived(
    node.revisions
      ?.map((it) => (isSaid ? it.said : (it.raw ?? it.text)))
      .findLast((words) => words && words !== text && words !== original),
  );

  function save(): void {
    if (!canSave) return;
    void (isSaid ? play.session.editSaid(node.id, text.trim()) : play.session.edit(node.id, text));
    onclose();
  }

  async function branch(): Promise<void> {
    if (isSaid && isReply(node)) return play.resay(node, text.trim());
    // This editor is gone by then, with the node that it was on.
    const [{ session }, box] = [play, editBox(node.id, part)];
    if (await session.replayFrom(node.id, text)) session.typeIn(box);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save();
    else if (event.key === 'Escape' && !isChanged) onclose();
  }

  function focus(field: HTMLTextAreaElement): void {
    // After the menu that asked has given its own focus back.
    if (!untrack(() => isChanged)) requestAnimationFrame(() => field.focus());
  }
</script>

<div class="stack">
  <textarea
    aria-label={isSaid ? 'Your words' : 'Text'}
    aria-describedby={hintId}
    rows={isSaid ? 3 : 9}
    bind:value={() => text, type}
    {onkeydown}
    {@attach focus}></textarea>
  <p id={hintId} class="muted small">
    Save changes only the words.
    {#if isSaid}
      Send again has the narrator answer afresh, on a new branch.
    {:else if node.parent}
      Replay also applies the directives as edited, and every later turn, on a new branch.
    {/if}
  </p>
  <div class="row">
    <button class="button small primary" disabled={!canSave} onclick={save}>Save</button>
    {#if node.parent}
      <button class="button small" disabled={!canSave} onclick={branch}>
        {isSaid ? 'Send again' : 'Save and replay'}
      </button>
    {/if}
    <button class="button small quiet" onclick={onclose}>Cancel</button>
    {#if earlier && !isChanged}
      <button class="button small quiet" onclick={() => type(earlier)}>Earlier edit</button>
    {/if}
    {#if original !== undefined && original !== text && !isChanged}
      <button class="button small quiet" onclick={() => type(original)}>Original</button>
    {/if}
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }
  textarea {
    field-sizing: content;
    min-height: 5rem;
    max-height: 45dvh;
    font: 1.0625rem/1.55 var(--prose-font);
  }
</style>
