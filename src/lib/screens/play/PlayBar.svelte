<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import AText from '@lucide/svelte/icons/a-large-small';
  import Download from '@lucide/svelte/icons/download';
  import Gauge from '@lucide/svelte/icons/gauge';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Devices from '@lucide/svelte/icons/monitor-smartphone';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Search from '@lucide/svelte/icons/search';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { readerOf } from '$lib/components/memory/reader.svelte';
  import { canReadAloud, hush } from '$lib/components/reading/read-aloud';
  import { reading } from '$lib/components/reading/reading.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import { ruleName } from '$lib/session/rules/conflicts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { statusMark } from '$lib/ui/status-mark.svelte';
  import CodeSwitch from '$lib/components/world-code/CodeSwitch.svelte';
  import type { Play } from '$lib/components/play/play.svelte';

  interface Props {
    play: Play;
    /** The panel is beside the story, so it needs no buttons here. */
    hasPanel: boolean;
  }
  const { play, hasPanel }: Props = $props();
  const rules = $derived(play.snapshot.activeRules.map(ruleName));
  const { readsAloud } = $derived(reading.current);

  function switchVoice(): void {
    reading.change({ readsAloud: !readsAloud });
    hush();
  }
</script>

<div class="bar">
  <a class="button quiet icon" href="#/" aria-label="Library" title="Library">
    <ArrowLeft aria-hidden="true" />
  </a>
  <div class="grow">
    <h1 class="truncate">{play.world.name}</h1>
    <p class="muted truncate">
      {[
        play.state.ending && `Ended: ${play.state.ending.name}`,
        play.state.turn && `Turn ${play.state.turn}`,
        rules.join(', '),
        play.story.name,
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  <statusMark.Mark />
  <CodeSwitch {play} />
  {#if play.world.audio?.tracks.length}
    {#await import('$lib/components/audio/SoundControl.svelte') then { default: SoundControl }}
      <SoundControl {play} />
    {/await}
  {/if}
  {#if !hasPanel}
    <IconButton icon={Gauge} label="Status" onclick={() => play.show('status')} />
  {/if}
  <Menu
    label="Story menu"
    items={[
      {
        label: 'Search the story',
        icon: Search,
        run: () => (readerOf(play).search = { query: '' }),
      },
      { label: 'Branches and bookmarks', icon: GitFork, run: () => (play.dialog = 'branches') },
      !hasPanel && { label: 'This turn', icon: ScrollText, run: () => play.show('turn') },
      !hasPanel && {
        label: 'Story settings',
        icon: SlidersHorizontal,
        run: () => play.show('story'),
      },
      { label: 'Export', icon: Download, run: () => (play.dialog = 'export') },
      { label: 'Send to another device', icon: Devices, run: () => (play.dialog = 'send') },
      { label: 'Reading', icon: AText, run: () => (play.dialog = 'reading') },
      canReadAloud() && {
        label: readsAloud ? 'Stop reading aloud' : 'Read replies aloud',
        icon: readsAloud ? VolumeOff : Volume,
        run: switchVoice,
      },
    ]}
  />
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    min-height: 3rem;
    padding-inline: var(--space-1) var(--space-2);
  }
  h1 {
    font-size: 1rem;
    line-height: 1.3;
  }
  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
