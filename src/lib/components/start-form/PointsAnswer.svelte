<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { JsonTable } from '$lib/base/json';
  import type { Asked } from '$lib/engine/moves/form';
  import { counted } from '$lib/ui/format';

  const {
    question,
    onanswer,
  }: { question: Asked<'points'>; onanswer: (points: JsonTable) => void } = $props();
  const { stats, left } = $derived(question);

  function give(to: string, more: number): void {
    onanswer(
      Object.fromEntries(
        stats.map(({ target, given }) => [target, given + (target === to ? more : 0)]),
      ),
    );
  }
</script>

<!-- A button that runs out keeps the keyboard's place, so it is not truly disabled. -->
{#snippet stepper(label: string, Icon: typeof Plus, isOpen: boolean, press: () => void)}
  <button
    type="button"
    class="button icon"
    aria-label={label}
    aria-disabled={!isOpen}
    onclick={() => isOpen && press()}
  >
    <Icon aria-hidden="true" />
  </button>
{/snippet}

<ul class="bare-list">
  {#each stats as { target, name, description, value, given, room } (target)}
    <li>
      <div class="grow">
        <p class="name">{name}</p>
        {#if description}<p class="about muted">{description}</p>{/if}
      </div>
      {@render stepper(`Less ${name}`, Minus, given > 0, () => give(target, -1))}
      <output aria-label={name} class={{ raised: given }}>{value}</output>
      {@render stepper(`More ${name}`, Plus, left > 0 && given < room, () => give(target, 1))}
    </li>
  {/each}
</ul>
<p class={['chip', { accent: left }]} role="status">
  {left ? `${counted(left, 'point')} to spend` : 'All points spent'}
</p>

<style>
  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .name {
    font: 560 1.02rem/1.4 var(--heading-font);
  }
  .about {
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  .button {
    border-radius: 50%;
    touch-action: manipulation;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  output {
    min-width: 2.2rem;
    font: 560 1.3rem var(--heading-font);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .raised {
    color: var(--accent);
  }
  .chip {
    justify-self: end;
    font-size: var(--text-sm);
  }
</style>
