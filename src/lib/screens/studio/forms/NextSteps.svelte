<!-- What a young world still lacks, each a button that adds it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { itemsOf, type Kind } from '$lib/authoring/edit/items';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddDialog from '../parts/AddDialog.svelte';
  import { KINDS } from '../parts/kinds';

  const STEPS: [Kind, string][] = [
    ['opening', 'Write an opening'],
    ['entry', 'Write an entry'],
    ['variable', 'Make a variable'],
    ['behavior', 'Make a behavior'],
  ];
  const { draft }: { draft: WorldDraft } = $props();
  const lacking = $derived(STEPS.filter(([kind]) => !itemsOf(draft.world, kind).length));
  let adding = $state<Kind>();
</script>

{#if lacking.length}
  <section class="card stack" aria-label="Next steps">
    <h3 class="eyebrow">Next steps</h3>
    {#each lacking as [kind, words] (kind)}
      <div class="row">
        <button class="button small" onclick={() => (adding = kind)}>
          <Plus aria-hidden="true" />{words}
        </button>
        <span class="muted small">{KINDS[kind].about}</span>
      </div>
    {/each}
    <div class="row">
      <button class="button small" onclick={() => draft.showCompanion('Assistant')}>
        <Sparkles aria-hidden="true" />Ask the assistant
      </button>
      <span class="muted small">Describe your game, and it drafts these.</span>
    </div>
  </section>
{/if}
{#if adding}<AddDialog {draft} kind={adding} onclose={() => (adding = undefined)} />{/if}

<style>
  button {
    justify-content: start;
    width: 10.5rem;
  }
</style>
