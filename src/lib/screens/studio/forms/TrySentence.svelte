<script lang="ts" module>
  /** Kept from one entry's form to the next. */
  let sentence = $state('');
</script>

<script lang="ts">
  import { itemName } from '$lib/authoring/edit/items';
  import { entriesBroughtBy } from '$lib/authoring/edit/try-sentence';
  import { entryIndex } from '$lib/engine/lore/entry-index';
  import TextField from '$lib/ui/TextField.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';

  const MOST_LISTED = 30;
  const { draft }: { draft: WorldDraft } = $props();
  const brought = $derived(sentence.trim() ? entriesBroughtBy(draft.settled, sentence) : []);
  const nameOf = (id: string): string =>
    itemName(entryIndex(draft.settled.entries).byId.get(id) ?? { id });
</script>

<div class="card stack">
  <TextField
    label="Try a sentence"
    placeholder="What a player might say"
    autocomplete="off"
    bind:value={sentence}
  />
  <p class="muted small" role="status">
    {#if !sentence.trim()}See which entries it would bring in at the start of a story.
    {:else if brought.length}It brings in {counted(brought.length, 'entry', 'entries')}.
    {:else}It brings in nothing at the start of a story.{/if}
  </p>
  {#if brought.length}
    <div class="row">
      {#each brought.slice(0, MOST_LISTED) as { id, key }, i (i)}
        <button class="button small" onclick={() => draft.open({ kind: 'entry', id })}>
          {nameOf(id)} <span class="muted">for “{key}”</span>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .card {
    --gap: var(--space-2);
  }
</style>
