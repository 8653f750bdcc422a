<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { startStory } from '$lib/library/stories/start-story';
  import WorldPage from '$lib/screens/library/WorldPage.svelte';
  import { storyLink } from '$lib/components/links';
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
