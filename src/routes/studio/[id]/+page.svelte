<script lang="ts">
  import { page } from '$app/state';
  import { openDraft } from '$lib/screens/studio/open-draft';
  import Studio from '$lib/screens/studio/Studio.svelte';
  import Failure from '$lib/ui/Failure.svelte';

  const id = $derived(page.params.id ?? '');
</script>

{#key id}
  {#await openDraft(id) then draft}
    {#if draft}<Studio {draft} />{/if}
  {:catch error}
    <Failure title="Studio could not open" {error} />
  {/await}
{/key}
