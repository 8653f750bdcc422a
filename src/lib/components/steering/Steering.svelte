<!-- Whichever of the player's tools is open. -->
<script lang="ts">
  import { shorten } from '$lib/base/text';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { Play } from '../play/play.svelte';
  import AsideCard from './AsideCard.svelte';
  import SteerBox from './SteerBox.svelte';
  import { steeringOf } from './steering.svelte';

  const { play }: { play: Play } = $props();
  const { open } = $derived(steeringOf(play));
  const { aside, draft } = $derived(play.snapshot);
</script>

{#if open}
  {#key open}<SteerBox {play} kind={open} />{/key}
{:else if aside}
  <AsideCard {play} {aside} />
{/if}
{#if draft.replaced}
  <div class="kept">
    <button class="button quiet small grow" onclick={() => play.session.restoreReplaced()}>
      <span class="truncate">Bring back “{shorten(draft.replaced, 80)}”</span>
    </button>
    <IconButton
      icon={X}
      small
      label="Discard your earlier draft"
      onclick={() => play.session.restoreReplaced(false)}
    />
  </div>
{/if}

<style>
  .kept {
    display: flex;
  }
  .kept .grow {
    justify-content: start;
  }
</style>
