<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ConnectDialog from '../connections/ConnectDialog.svelte';
  import Announcer from './Announcer.svelte';
  import type { Play } from './play.svelte';
  import PlayBar from './PlayBar.svelte';
  import SidePanel from './SidePanel.svelte';
  import StatusStrip from './StatusStrip.svelte';
  import Surface from './Surface.svelte';
  import { holdUpdates, runClocks, saveDrafts } from './while-open.svelte';

  const props: { play: Play } = $props();
  const play = untrack(() => props.play);
  const wide = new MediaQuery('width >= 60rem');

  runClocks(play);
  saveDrafts(play);
  holdUpdates(play);
  onDestroy(() => play.stop());
</script>

<svelte:head><title>{play.world.name} · Taleloom</title></svelte:head>

<div class="screen">
  <header>
    <PlayBar {play} hasPanel={wide.current} />
    {#if !wide.current}<StatusStrip {play} />{/if}
  </header>
  <main>
    <Surface {play} />
    <Announcer {play} />
  </main>
  {#if wide.current}
    <aside class="stack" aria-label="Game"><SidePanel {play} /></aside>
  {:else if play.isSheetOpen}
    <Dialog title={play.world.name} onclose={() => (play.isSheetOpen = false)}>
      <SidePanel {play} />
    </Dialog>
  {/if}
</div>

{#if play.connecting}
  <ConnectDialog
    onconnect={(choice) => play.connected(choice)}
    onclose={() => (play.connecting = undefined)}
  />
{/if}

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    background: var(--page);
  }
  header {
    grid-area: 1 / 1;
    padding-top: env(safe-area-inset-top);
    border-bottom: 1px solid var(--line);
  }
  main {
    grid-area: 2 / 1;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  aside {
    --gap: var(--space-4);
    position: relative;
    grid-area: 1 / 2 / 3;
    width: 22rem;
    padding: 0.72rem var(--space-5) var(--space-5);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: color-mix(in srgb, var(--surface) 55%, var(--page));
  }
  aside > :global([role='tabpanel']) {
    flex: none;
  }
</style>
