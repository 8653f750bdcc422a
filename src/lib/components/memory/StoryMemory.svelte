<!-- The Memory section of a story's panel. -->
<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';
  import Fold from '../play/Fold.svelte';
  import type { Play } from '../play/play.svelte';
  import { pin } from './commands';
  import { readerOf } from './reader.svelte';
  import TextList from './TextList.svelte';

  const { play }: { play: Play } = $props();
  const { summaries } = $derived(play.snapshot);
  const fact = $derived(play.boxes?.pin ?? '');
  const type = (text: string): void => play.session.typeIn('pin', text || undefined);

  function add(event: Event): void {
    event.preventDefault();
    if (fact.trim()) void pin(play, fact);
    type('');
  }
</script>

<div class="stack memory">
  <h2 class="eyebrow">Memory</h2>
  {#if play.story.pins?.length}
    <TextList {play} field="pins" label="Pinned facts" />
  {:else}
    <p class="muted small">A pinned fact is sent with every turn, however long the story grows.</p>
  {/if}
  {#if play.world.cast?.length}
    <p class="muted small">
      Pins go to the narrator alone. The author’s note goes to the cast too.
    </p>
  {/if}
  <form onsubmit={add}>
    <div class="grow">
      <TextField
        label="Fact to pin"
        placeholder="Mara owes me a favour"
        bind:value={() => fact, type}
      />
    </div>
    <button class="button" disabled={!fact.trim()}>Pin</button>
  </form>
  {#if play.story.attachedLore?.length}
    <Fold title="Attached lore" count={play.story.attachedLore.length}>
      <TextList {play} field="attachedLore" label="Attached lore" />
    </Fold>
  {/if}
  {#if summaries}
    <div class="row">
      <button class="button small" onclick={() => (readerOf(play).isSummaryOpen = true)}>
        The story so far
      </button>
      <button class="button small" onclick={() => (readerOf(play).codex = { query: '' })}>
        Codex
      </button>
      {#if summaries.error}<span class="chip warn">Summary failed</span>{/if}
    </div>
  {/if}
</div>

<style>
  .memory {
    --gap: var(--space-2);
  }
  form {
    display: flex;
    align-items: flex-end;
    gap: var(--space-2);
  }
</style>
