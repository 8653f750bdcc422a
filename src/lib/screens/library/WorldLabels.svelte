<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import Tag from '@lucide/svelte/icons/tag';
  import { tagsOf } from '$lib/library/worlds/browse';
  import { setFavourite } from '$lib/library/worlds/labels';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import TagDialog from './TagDialog.svelte';
  import { toastFailure } from './toast-failure';

  const { world, all }: { world: ShelfWorld; all: ShelfWorld[] } = $props();
  const tags = $derived(tagsOf(world));
  let isTagging = $state(false);
</script>

<div class="row">
  <button
    class="button small"
    aria-pressed={Boolean(world.isFavourite)}
    onclick={() => setFavourite([world.id], !world.isFavourite).catch(toastFailure)}
  >
    <Star aria-hidden="true" />Favourite
  </button>
  <button class="button small" onclick={() => (isTagging = true)}>
    <Tag aria-hidden="true" />Your tags
  </button>
  {#if tags.length}
    <ul class="row grow bare-list" aria-label="Tags">
      {#each tags as tag (tag)}
        <li class={['chip', { accent: world.ownTags?.includes(tag) }]}>{tag}</li>
      {/each}
    </ul>
  {/if}
</div>
{#if isTagging}<TagDialog worlds={[world]} {all} onclose={() => (isTagging = false)} />{/if}

<style>
  div > :global([aria-pressed='true'] svg) {
    fill: currentColor;
  }
  ul {
    --gap: var(--space-1);
  }
</style>
