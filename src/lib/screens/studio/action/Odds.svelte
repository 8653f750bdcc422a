<script lang="ts">
  import type { Play } from '$lib/components/play/play.svelte';
  import type { Action } from '$lib/engine/world/types';
  import { whereAmI } from '../fields/here';
  import { playtestOf } from '../scratch/playtest-of';
  import { oddsByChoice, percentOf } from './odds';

  const { action }: { action: Action } = $props();
  const { draft } = whereAmI();
  let play = $state.raw<Play>();
  $effect(() => void playtestOf(draft).then((found) => (play = found)));
  const cases = $derived(play && oddsByChoice(play.world, play.state, action));
</script>

<p class="row small" role="status">
  {#if cases?.length}
    <span class="muted">Odds, with the playtest’s values:</span>
    {#each cases as { label, odds }, i (i)}
      <span class={['chip', odds > 0 && odds < 1 ? 'accent' : 'warn']}>
        {label && `${label}: `}{percentOf(odds)}
      </span>
    {/each}
  {:else if cases}
    <span class="muted">The odds cannot be worked out from the playtest’s values.</span>
  {/if}
</p>
