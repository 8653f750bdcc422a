<script lang="ts">
  import { untrack } from 'svelte';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import { editableText } from '$lib/session/verbs/edit';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Play } from '../play/play.svelte';

  interface Props {
    play: Play;
    node: StoryNode;
    part: 'text' | 'said';
    onclose: () => void;
  }
  const { play, node, part, onclose }: Props = $props();
  let text = $state(
    untrack(() =>
      part === 'said' && isReply(node) ? node.input.said : editableText(play.world, node),
    ),
  );

  const original = $derived(
    part === 'text' && node.edited ? (node.original?.raw ?? node.original?.text) : undefined,
  );

  function save(andReplay = false): void {
    const { session } = play;
    if (part === 'said' && isReply(node)) void play.resay(node, text.trim());
    else void (andReplay ? session.replayFrom(node.id, text) : session.edit(node.id, text));
    onclose();
  }
</script>

<Dialog title={part === 'said' ? 'Change what you said' : 'Edit'} wide {onclose}>
  {#if part === 'said'}
    <TextField
      label="Your words"
      rows={4}
      bind:value={text}
      autofocus
      hint="The narrator answers afresh on a new branch. The old one is kept."
    />
  {:else}
    <TextField
      label="Text"
      rows={12}
      bind:value={text}
      autofocus
      hint={node.parent
        ? 'Save changes only the words. Replay also applies the directives as edited, and every later turn, on a new branch.'
        : undefined}
    />
  {/if}
  {#if original !== undefined && original !== text}
    <div>
      <button class="button quiet small" onclick={() => (text = original)}>
        Start from the original
      </button>
    </div>
  {/if}
  {#snippet footer()}
    {#if part === 'text' && node.parent}<button
        class="button"
        disabled={!text.trim()}
        onclick={() => save(true)}
      >
        Save and replay
      </button>{/if}
    <button class="button primary" disabled={!text.trim()} onclick={() => save()}>
      {part === 'said' ? 'Send again' : 'Save'}
    </button>
  {/snippet}
</Dialog>
