<!-- Takes a message's place while it is edited. The words live in `editing`, so scrolling loses none. -->
<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import { isComposing } from '$lib/ui/composing';
  import type { Play } from '../play/play.svelte';
  import type { Edit } from './editing.svelte';

  interface Props {
    play: Play;
    node: StoryNode;
    edit: Edit;
    onclose: () => void;
  }
  const { play, node, edit, onclose }: Props = $props();
  const hintId = $props.id();
  const isSaid = $derived(edit.part === 'said');
  const canSave = $derived(play.isIdle && Boolean(edit.text.trim()));
  const original = $derived(
    isSaid ? node.original?.said : (node.original?.raw ?? node.original?.text),
  );

  function save(): void {
    if (!canSave) return;
    void (isSaid
      ? play.session.editSaid(node.id, edit.text.trim())
      : play.session.edit(node.id, edit.text));
    onclose();
  }

  function branch(): void {
    if (isSaid && isReply(node)) void play.resay(node, edit.text.trim());
    else void play.session.replayFrom(node.id, edit.text);
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save();
    else if (event.key === 'Escape' && !edit.isChanged) onclose();
  }

  function focus(field: HTMLTextAreaElement): void {
    // After the menu that asked has given its own focus back.
    if (!edit.isChanged) requestAnimationFrame(() => field.focus());
  }
</script>

<div class="stack">
  <textarea
    aria-label={isSaid ? 'Your words' : 'Text'}
    aria-describedby={hintId}
    rows={isSaid ? 3 : 9}
    bind:value={() => edit.text, (text) => edit.type(text)}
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
    {#if original !== undefined && original !== edit.text && !edit.isChanged}
      <button class="button small quiet" onclick={() => edit.type(original)}>Original</button>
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
