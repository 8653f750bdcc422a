<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { startStory } from '$lib/features/library/start-story';
  import WorldPage from '$lib/features/library/WorldPage.svelte';
  import { storyLink } from '$lib/features/links';
  import Failure from '$lib/ui/Failure.svelte';

  const id = $derived(page.params.id ?? '');
  const wantsStory = $derived(page.url.hash.endsWith('?play'));
</script>

{#if wantsStory}
  {#await startStory(id).then( (story) => goto( storyLink(story), { replaceState: true } ) ) catch error}
    <Failure title="The story could not start" {error} />
  {/await}
{:else}
  <WorldPage {id} />
{/if}
