<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { backgroundAt } from '$lib/engine/stage/scenery';
  import { addOnsOf } from '$lib/engine/world/joined';
  import { live } from '$lib/components/live';
  import { isSyncOn } from '$lib/library/arrival';
  import type { TabLock } from '$lib/library/stories/share';
  import type { Service } from '$lib/session/session';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { hasDialogIn } from '$lib/ui/layers';
  import BranchMap from '$lib/components/branches/BranchMap.svelte';
  import { readReplies } from '$lib/components/reading/read-aloud';
  import ReadingForm from '$lib/components/reading/ReadingForm.svelte';
  import ConnectDialog from '$lib/components/connections/ConnectDialog.svelte';
  import MediaNotices from '$lib/components/media/MediaNotices.svelte';
  import PlayMemory from '$lib/components/memory/PlayMemory.svelte';
  import Backdrop from '$lib/components/stage/Backdrop.svelte';
  import { screenScheme, themeOf } from '$lib/components/stage/theme.svelte';
  import StoryGuard from './StoryGuard.svelte';
  import { codeStateOf } from '$lib/components/world-code/code-state.svelte';
  import CodePermissions from '$lib/components/world-code/CodePermissions.svelte';
  import Announcer from '$lib/components/story/Announcer.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import PlayBar from './PlayBar.svelte';
  import SidePanel from './SidePanel.svelte';
  import StatusStrip from './StatusStrip.svelte';
  import Surface from '$lib/components/surface/Surface.svelte';
  import { holdUpdates, runClocks } from './while-open.svelte';

  const props: { play: Play; lock: TabLock; services: Service[] } = $props();
  const { play, lock, services } = untrack(() => ({ ...props }));
  const isSyncing = live(isSyncOn);
  const wide = new MediaQuery('width >= 60rem');
  let panel = $state<HTMLElement>();
  /** The panel is drawn afresh when it moves, so it stays put while a dialog of its own is open. */
  let isBeside = $state(untrack(() => wide.current));
  const background = $derived(backgroundAt(play.world, play.state));
  const code = codeStateOf(play);
  /** A world's own screen is dark, and shows its own values. */
  const isOwnScreen = $derived(Boolean(play.world.ui) && code.canDraw);
  const scheme: typeof screenScheme = () => (isOwnScreen ? 'dark' : screenScheme());

  $effect.pre(() => {
    if (!hasDialogIn(panel)) isBeside = wide.current;
  });

  play.session.start([...services, lock.service, readReplies]);
  runClocks(play);
  holdUpdates(play);
  onDestroy(() => play.session.close());
</script>

<svelte:head><title>{play.world.name} · Taleloom</title></svelte:head>

<div
  class="screen themed"
  {@attach themeOf(
    () => play.world,
    () => play.story.worldId,
    scheme,
  )}
>
  <header>
    <PlayBar {play} hasPanel={isBeside} />
    {#if !isBeside && !isOwnScreen}<StatusStrip {play} />{/if}
  </header>
  <main class={{ scenic: background }}>
    <StoryGuard {play} ontakeover={() => lock.takeOver()} />
    {#if isSyncing.current}
      {#await import('$lib/components/sync/OtherDevice.svelte') then { default: OtherDevice }}
        <OtherDevice {play} />
      {/await}
    {/if}
    <Backdrop worldId={play.story.worldId} {background} />
    <MediaNotices worldId={play.story.worldId} />
    {#if addOnsOf(play.world).length}
      {#await import('$lib/components/add-ons/AddOnNotices.svelte') then { default: AddOnNotices }}
        <AddOnNotices {play} />
      {/await}
    {/if}
    <CodePermissions {play} />
    <Surface {play} />
    <Announcer {play} />
    <PlayMemory {play} />
  </main>
  {#if isBeside}
    <aside bind:this={panel} class="stack" aria-label="Game"><SidePanel {play} /></aside>
  {:else if play.isSheetOpen}
    <Dialog title={play.world.name} onclose={() => (play.isSheetOpen = false)}>
      <div bind:this={panel} class="sheet"><SidePanel {play} /></div>
    </Dialog>
  {/if}
</div>

{#if play.dialog === 'branches' && play.snapshot.isWhole}
  <BranchMap {play} onclose={() => (play.dialog = undefined)} />
{:else if play.dialog === 'reading'}
  <Dialog title="Reading" onclose={() => (play.dialog = undefined)}><ReadingForm /></Dialog>
{:else if play.dialog === 'send'}
  {#await import('$lib/components/backup/SendDialog.svelte') then { default: SendDialog }}
    <SendDialog
      sent={{ table: 'stories', key: play.story.id }}
      onclose={() => (play.dialog = undefined)}
    />
  {/await}
{:else if play.dialog === 'export'}
  {#await import('$lib/components/export/ExportStoryDialog.svelte') then { default: ExportStoryDialog }}
    <ExportStoryDialog storyId={play.story.id} onclose={() => (play.dialog = undefined)} />
  {/await}
{/if}

{#if play.connecting}
  <ConnectDialog
    onconnect={(choice) => play.connected(choice)}
    onclose={() => (play.connecting = undefined)}
  />
{/if}

<style>
  .screen {
    position: fixed;
    inset: var(--view, 0);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    background: var(--page);
    color: var(--text);
  }
  header {
    grid-area: 1 / 1;
    padding-top: env(safe-area-inset-top);
    border-bottom: 1px solid var(--line);
  }
  main {
    position: relative;
    isolation: isolate;
    grid-area: 2 / 1;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .scenic {
    --sheet: color-mix(in srgb, var(--page) 86%, transparent);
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
  .sheet {
    display: contents;
  }
  .sheet > :global(*),
  aside > :global([role='tabpanel']) {
    flex: none;
  }
</style>
