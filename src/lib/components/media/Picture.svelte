<!-- One of a world's pictures. The old one stays until the new one is ready. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadPicture } from './load-picture';

  interface Props {
    worldId: string;
    file: string | undefined;
    alt?: string;
    /** Stands in while there is no picture to show. */
    children?: Snippet;
  }
  const props: Props = $props();
  const worldId = $derived(props.worldId);
  const file = $derived(props.file);
  let src = $state<string>();

  $effect(() => {
    let isWanted = true;
    void loadPicture(worldId, file ?? '').then((image) => {
      if (isWanted) src = image?.src;
    });
    return () => (isWanted = false);
  });
</script>

{#if src}
  {#key src}<img {src} alt={props.alt ?? ''} draggable="false" />{/key}
{:else}
  {@render props.children?.()}
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: var(--picture-height, auto);
    max-height: var(--picture-most, none);
    border-radius: inherit;
    object-fit: var(--picture-fit, cover);
    animation: appear 0.35s ease-out;
  }
  @keyframes appear {
    from {
      opacity: 0.3;
    }
  }
</style>
