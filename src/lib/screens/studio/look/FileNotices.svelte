<!-- Names the files that could not be used, until the draft no longer asks for them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { mediaChanges, mediaFaults } from '$lib/components/media/load-media';
  import MediaNotices from '$lib/components/media/MediaNotices.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';

  const { draft }: { draft: WorldDraft } = $props();

  $effect(() => {
    const { widgets, theme, backgrounds, portraits, pictures, audio } = draft.settled;
    const written = JSON.stringify([widgets, theme, backgrounds, portraits, pictures, audio]);
    untrack(() => {
      const faults = [...mediaFaults.values()].filter(({ worldId }) => worldId === draft.id);
      if (faults.some(({ media }) => !written.includes(JSON.stringify(media))))
        mediaChanges.announce();
    });
  });
</script>

<div><MediaNotices worldId={draft.id} /></div>

<style>
  /* It stays in sight of whichever field caused it. */
  div {
    position: sticky;
    top: calc(-1 * var(--space-4));
    z-index: 2;
    margin-bottom: calc(-1 * var(--gap));
  }
</style>
