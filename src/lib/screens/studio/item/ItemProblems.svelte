<script lang="ts">
  import type { Kind } from '$lib/authoring/edit/items';
  import Callout from '$lib/ui/Callout.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';

  const STYLES = { error: 'danger', warning: 'warning', note: 'info' } as const;
  const { draft, kind, id }: { draft: WorldDraft; kind: Kind; id: string } = $props();
  const problems = $derived(
    draft.problems.filter(({ item }) => item?.kind === kind && item.id === id),
  );
</script>

{#each problems as { level, message, fix }, i (i)}
  <Callout style={STYLES[level]}>
    {message}
    {#snippet actions()}
      {#if fix}
        <button class="button small" onclick={() => draft.apply(fix.apply(draft.world), fix.label)}>
          {fix.label}
        </button>
      {/if}
    {/snippet}
  </Callout>
{/each}
