<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import Choices from '../fields/Choices.svelte';
  import { autoPlayerOf } from './auto-player.svelte';
  import ModelSetup from './ModelSetup.svelte';
  import Played from './Played.svelte';
  import RandomSetup from './RandomSetup.svelte';
  import Results from './Results.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const player = $derived(autoPlayerOf(draft));
  const { running, result, played } = $derived(player);
  const MODES = [
    { id: 'random', name: 'With no model', about: 'Thousands of random runs. Free, and quick.' },
    { id: 'model', name: 'With a model', about: 'One real story, played in a style you choose.' },
  ] satisfies { id: typeof player.mode; name: string; about: string }[];
</script>

<!-- One button starts and stops, so that it keeps the keyboard's focus. -->
{#snippet start(begin?: () => unknown)}
  <div class="row">
    <button
      class={['button', { primary: !running }]}
      disabled={!running && !begin}
      onclick={() => (running ? player.stop() : begin?.())}
    >
      {running ? 'Stop' : 'Start auto-play'}
    </button>
    {#if running}
      <progress class="grow" aria-label="Auto-play" value={running.done} max={running.total}
      ></progress>
      <span class="count small muted">
        {running.done.toLocaleString('en')} of {counted(running.total, running.unit)}
      </span>
    {/if}
  </div>
{/snippet}

<div class="stack auto-play">
  <Choices
    label="Do the numbers feel right? Let the world play itself."
    options={MODES}
    value={player.mode}
    onchange={(mode) => (player.mode = mode)}
  />
  {#if player.mode === 'random'}
    <RandomSetup {player} {start} />
  {:else}
    <ModelSetup world={draft.played} {player} {start} />
  {/if}
  {#if player.error}<Callout style="danger" alert>{player.error}</Callout>{/if}
  <p class="visually-hidden" role="status">
    {result ? `Auto-play ended with ${counted(result.report.findings.length, 'finding')}.` : ''}
  </p>
  {#if result}<Results {draft} {...result} isRandom={!played} />{/if}
  {#if played?.exchanges.length}<Played {played} open={!result} />{/if}
</div>

<style>
  .auto-play {
    --gap: var(--space-4);
    max-width: 52rem;
  }
  .count {
    font-variant-numeric: tabular-nums;
  }
</style>
