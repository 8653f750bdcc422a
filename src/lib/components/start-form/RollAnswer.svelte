<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Asked } from '$lib/engine/moves/form';

  const { question, onanswer }: { question: Asked<'roll'>; onanswer: (rerolled: number) => void } =
    $props();
  const { stats, rerolled, rerolls } = $derived(question);
  const left = $derived(rerolls - rerolled);
</script>

<div class="row">
  <dl class="row" aria-live="polite">
    {#each stats as { target, name, description, value } (target)}
      <div title={description}>
        <dt class="muted">{name}</dt>
        {#key rerolled}<dd>{value}</dd>{/key}
      </div>
    {/each}
  </dl>
  {#if rerolls}
    <button
      type="button"
      class="button"
      aria-disabled={!left}
      onclick={() => left && onanswer(rerolled + 1)}
    >
      <Dices aria-hidden="true" />{left ? `Roll again (${left} left)` : 'No rolls left'}
    </button>
  {/if}
</div>

<style>
  .row {
    justify-content: space-between;
  }
  dl.row {
    justify-content: start;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 4.6rem;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    text-align: center;
  }
  dt {
    font-size: var(--text-xs);
  }
  dd {
    font: 560 1.6rem/1.25 var(--heading-font);
    animation: land 0.3s ease-out;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @keyframes land {
    from {
      scale: 1.5;
      rotate: -20deg;
    }
  }
</style>
