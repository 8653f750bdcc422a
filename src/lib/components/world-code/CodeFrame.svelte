<!-- The sandbox. This file and what it imports load only for a world whose code is running. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CustomUi } from '$lib/engine/world/types';
  import type { Play } from '../play/play.svelte';
  import { FrameLink } from './frame-link';

  const { play, ui }: { play: Play; ui: CustomUi } = $props();

  function connect(frame: HTMLIFrameElement): () => void {
    const link = untrack(() => new FrameLink(play, frame, ui));
    $effect(() => link.sync());
    return () => link.close();
  }
</script>

<iframe title="{play.world.name}: its own screen" {@attach connect}></iframe>

<style>
  iframe {
    flex: 1;
    width: 100%;
    min-height: 0;
    border: 0;
  }
</style>
