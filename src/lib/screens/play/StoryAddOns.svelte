<script lang="ts">
  import AddOnList from '$lib/components/add-ons/AddOnList.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import { addOnsOf } from '$lib/engine/world/joined';

  const { play }: { play: Play } = $props();
</script>

<section class="stack" aria-label="Add-ons">
  <h2 class="eyebrow">Add-ons</h2>
  {#if !addOnsOf(play.world).length}
    <p class="muted small">
      Bring in another character or a lorebook, or make this story a game with a kit.
    </p>
  {/if}
  <AddOnList
    world={play.world}
    worldId={play.story.worldId}
    level="story"
    uses={play.story.addOns ?? []}
    onchange={(uses) => play.session.change({ addOns: uses.length ? uses : undefined })}
  />
</section>

<style>
  section {
    --gap: var(--space-2);
  }
</style>
