<!-- How the engine resolved a move. It is drawn from the books, and not from the prose. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import { rulingWords } from '$lib/engine/actions/words';
  import type { Ruling } from '$lib/engine/story/ruling';
  import type { World } from '$lib/engine/world/types';
  import Die from './Die.svelte';

  interface Props {
    world: World;
    rulings: Ruling[];
    /** They have only now been made. */
    isFresh?: boolean;
    /** A control beside them. */
    children?: Snippet;
  }
  const { world, rulings, isFresh = false, children }: Props = $props();
  const MOST_DICE = 4;
</script>

<div class="rulings">
  <ul class="bare-list grow" aria-label="Rulings">
    {#each rulings as ruling, i (i)}
      {const { deed, result } = $derived(rulingWords(world, ruling))}
      {const { outcome, dice = [] } = $derived(ruling)}
      <li class={[outcome, { fresh: isFresh, rolled: dice.length }]}>
        <span class="sign">
          {#each dice.slice(0, MOST_DICE) as die, at (at)}
            <Die {...die} isRolling={isFresh} />
          {:else}
            {const Icon = $derived(outcome === 'refused' || outcome === 'failed' ? Ban : Check)}
            <Icon size="1.1rem" aria-hidden="true" />
          {/each}
        </span>
        <span class="words">
          <b>{deed}</b>
          <span class={outcome === 'done' ? 'visually-hidden' : 'result'}>
            {outcome === 'refused' ? `Refused. ${result}` : result}
          </span>
        </span>
      </li>
    {/each}
  </ul>
  {@render children?.()}
</div>

<style>
  .rulings {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li {
    --tone: var(--good);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    padding-block: 0.1rem;
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  .refused {
    --tone: var(--warn);
  }
  .failed {
    --tone: var(--bad);
  }
  .sign {
    display: flex;
    flex: none;
    justify-content: center;
    min-width: 2.3rem;
    color: var(--tone);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  b {
    font: 600 0.95rem/1.3 var(--heading-font);
  }
  .result {
    color: var(--tone);
    font-variant-numeric: tabular-nums;
  }
  .fresh.rolled .result {
    animation: tell 0.9s ease-out;
  }
  @keyframes tell {
    0%,
    70% {
      opacity: 0;
    }
  }
</style>
