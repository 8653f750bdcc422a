<script lang="ts">
  import type { Story } from '$lib/engine/story/story';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import { counted } from '$lib/ui/format';
  import StoryRow from './StoryRow.svelte';

  const [FIRST, PAGE] = [4, 24];

  const { stories }: { stories: { world: ShelfWorld; story: Story }[] } = $props();
  let most = $state(FIRST);
</script>

<section class="stack" aria-label="Stories found">
  <h3 class="eyebrow">{counted(stories.length, 'story', 'stories')}</h3>
  <ul class="bare-list">
    {#each stories.slice(0, most) as { world, story } (story.id)}<StoryRow {story} {world} />{/each}
  </ul>
  {#if stories.length > most}
    <button class="button quiet small" onclick={() => (most += PAGE)}>More stories</button>
  {/if}
</section>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  }
</style>
