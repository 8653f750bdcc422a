<script lang="ts">
  import { differences } from '$lib/authoring/edit/differences';
  import { loadVersion } from '$lib/library/worlds/versions';
  import type { WorldDraft } from './draft/draft.svelte';

  const MOST_LISTED = 12;
  const { draft, at }: { draft: WorldDraft; at: number } = $props();
  const { world } = $derived(draft);
  let open = $state(false);
</script>

<details bind:open>
  <summary>What restoring it changes</summary>
  {#if open}
    {#await loadVersion(draft.id, at) then version}
      {const lines = $derived(differences(world, version?.world ?? world))}
      <ul class="small">
        {#each lines.slice(0, MOST_LISTED) as line, i (i)}<li>{line}</li>{:else}<li>
            Nothing
          </li>{/each}
        {#if lines.length > MOST_LISTED}<li>And {lines.length - MOST_LISTED} more</li>{/if}
      </ul>
    {/await}
  {/if}
</details>
