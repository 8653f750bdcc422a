<script lang="ts">
  import { page } from '$app/state';
  import { openPlay } from '$lib/screens/play/open-play';
  import Opening from '$lib/screens/play/Opening.svelte';
  import PlayScreen from '$lib/screens/play/PlayScreen.svelte';
  import Failure from '$lib/ui/Failure.svelte';

  const id = $derived(page.params.id ?? '');
</script>

{#key id}
  {#await openPlay(id)}
    <Opening />
  {:then opened}
    <PlayScreen {...opened} />
  {:catch error}
    <Failure title="The story could not open" {error} />
  {/await}
{/key}
