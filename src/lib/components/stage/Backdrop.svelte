<!-- Fills its positioned, isolated parent, behind everything else in it. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { fade } from 'svelte/transition';
  import type { Background } from '$lib/engine/world/types';
  import Picture from '../media/Picture.svelte';

  const { worldId, background }: { worldId: string; background?: Background } = $props();
  const DIM = 0.3;
  const MOST_BLUR = 40;
</script>

{#each background ? [background] : [] as { id, file, dim = DIM, blur = 0 } (id)}
  <div
    class="backdrop"
    data-background={id}
    transition:fade={{ duration: prefersReducedMotion.current ? 0 : 700 }}
  >
    <div style:opacity={1 - dim} style:filter="blur({Math.min(blur, MOST_BLUR)}px)">
      <Picture {worldId} {file} />
    </div>
  </div>
{/each}

<style>
  div {
    --picture-height: 100%;
    position: absolute;
    inset: 0;
  }
  .backdrop {
    z-index: -1;
    overflow: hidden;
    pointer-events: none;
  }
</style>
