<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy } from 'svelte';
  import { clockIntervals } from '$lib/engine/behaviors/actions';
  import type { Script } from '$lib/engine/world/types';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import ConnectDialog from '$lib/components/connections/ConnectDialog.svelte';
  import Announcer from '$lib/components/story/Announcer.svelte';
  import Surface from '$lib/components/surface/Surface.svelte';
  import ThisTurn from '$lib/components/trace/ThisTurn.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import FailingTests from '../tests/FailingTests.svelte';
  import SaveTest from '../tests/SaveTest.svelte';
  import { restartPlaytest } from '../scratch/playtest-of';
  import type { ScratchPlay } from '../scratch/scratch-play.svelte';
  import TypedReading from './TypedReading.svelte';
  import TypedReply from './TypedReply.svelte';
  import Values from './Values.svelte';
  import WhyNot from './WhyNot.svelte';

  const { draft, play }: { draft: WorldDraft; play: ScratchPlay } = $props();
  const TABS = { story: 'Story', status: 'Values', turn: 'This turn' };
  const view = $derived(play.isSheetOpen ? play.panel : 'story');
  let saving = $state.raw<Script>();
  let screen: HTMLElement;
  onDestroy(() => play.stop());

  function setView(next: typeof view): void {
    play.panel = next;
    play.isSheetOpen = true;
  }

  function setReplies(replies: ScratchPlay['replies']): void {
    Object.assign(play, { replies, connecting: undefined });
  }

  function changeModel(): void {
    setReplies('model');
    play.connecting = {};
  }

  function answer(reply?: string): void {
    if (reply === undefined) play.stop();
    else play.answer?.(reply);
    screen.querySelector<HTMLElement>('[aria-label="Your move"]')?.focus();
  }

  const restart = (changes: Partial<Script>): Promise<void> =>
    restartPlaytest(draft, { ...play.script, ...changes });
  const more = $derived([
    { label: 'Replay with my edits', run: () => restart({}) },
    { label: 'Replay with other dice', run: () => restart({ seed: Date.now() % 1e6 }) },
    { label: 'Choose a model…', run: changeModel },
    ...clockIntervals(play.world).map((seconds) => ({
      label: `Let ${seconds} seconds pass`,
      run: () => play.session.tick(seconds),
    })),
  ]);
</script>

<div class="playtest" bind:this={screen}>
  <div class="tools">
    <select
      class="grow"
      aria-label="Replies"
      disabled={play.busy}
      bind:value={() => play.replies, setReplies}
    >
      <option value="typed">I type replies</option>
      <option value="model">A model replies</option>
    </select>
    <button
      class="button small"
      disabled={play.path.length < 2}
      onclick={() => (saving = play.script)}
    >
      Save as test
    </button>
    <IconButton
      icon={RotateCcw}
      small
      label="Restart"
      onclick={() => restart({ answers: undefined, steps: [] })}
    />
    <Menu small label="More for the playtest" items={more} disabled={play.busy} />
  </div>
  <FailingTests {draft} />
  <Tabs label="Playtest views" tabs={TABS} bind:selected={() => view, setView}>
    {#key play}
      {#if view === 'story'}
        <div class="story">
          <Surface {play} />
          {#if play.reading}<TypedReading world={play.world} onread={play.reading} />{/if}
          {#if play.answer}<TypedReply {play} onanswer={answer} />{/if}
        </div>
      {:else if view === 'status'}
        <Values {play} />
      {:else}
        <div class="stack"><WhyNot {play} /><ThisTurn {play} revealAll /></div>
      {/if}
    {/key}
  </Tabs>
  {#key play}<Announcer {play} />{/key}
</div>

{#if saving}<SaveTest {draft} script={saving} onclose={() => (saving = undefined)} />{/if}
{#if play.connecting && play.replies === 'model'}
  <ConnectDialog
    onconnect={(choice) => play.connected(choice)}
    onclose={() => (play.connecting = undefined)}
  />
{/if}

<style>
  .playtest {
    --text-prose: 1rem;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    min-height: 24rem;
  }
  .playtest > :global([role='tabpanel']) {
    flex: 1;
    min-height: 0;
    margin-inline: calc(-1 * var(--space-3));
    padding: var(--space-1) var(--space-3) 0;
    overflow-y: auto;
  }
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  select {
    min-height: 2rem;
    padding-block: 0;
  }
  .story {
    display: flex;
    flex-direction: column;
    height: 100%;
    margin-inline: calc(-1 * var(--space-3));
  }
</style>
