<script lang="ts">
  import { tick } from 'svelte';
  import { shorten } from '$lib/base/text';
  import type { World } from '$lib/engine/world/types';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import Prose from '$lib/components/media/Prose.svelte';
  import { whereAmI } from '../fields/here';
  import type { Exchange } from './chat.svelte';
  import { describeCost } from './describe-cost';
  import Review from './Review.svelte';

  const LONGEST_SAY = 6000;

  interface Props {
    exchange: Exchange;
    world: World;
    isBusy: boolean;
    onretry?: () => void;
  }
  const { exchange, world, isBusy, onretry }: Props = $props();
  const { draft } = whereAmI();
  const { steps, status, say, refused, trouble, proposal, outcome, calls, usage } =
    $derived(exchange);
  // A picture's address could carry the world's text to whoever planted a request in it.
  const words = $derived(
    shorten(say, LONGEST_SAY)
      .replaceAll('![', '!\u2060[')
      .replace(/\[(?=image:)/gi, '[\u2060'),
  );
  let fateLine: HTMLElement | undefined = $state();

  async function settle(act: () => void): Promise<void> {
    act();
    await tick();
    fateLine?.focus();
  }
</script>

<article class="stack">
  <p class="request">{exchange.request}</p>
  {#if steps.length}
    <ol class="bare-list muted" aria-label="Progress">
      {#each steps as { text, details }, i (i)}
        <li>
          {#if details}
            <details>
              <summary>{text}</summary>
              {#each details.slice(0, 20) as detail, n (n)}<p>{detail}</p>{/each}
            </details>
          {:else}{text}{/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#if status}
    <p class="muted small working">
      <span role="status">{status.text}…</span>
      {#if status.written}{counted(status.written, 'character')}{/if}
    </p>
  {/if}
  {#if say}<div class="say"><Prose text={words} {world} worldId={draft.id} /></div>{/if}
  {#if trouble}
    <Callout style="warning" alert>
      {trouble}{proposal ? ' What it had drafted by then is below.' : ''}
      {#snippet actions()}
        {#if onretry && !proposal}
          <button type="button" class="button small" onclick={onretry}>Try again</button>
        {/if}
      {/snippet}
    </Callout>
  {/if}
  {#if refused.length}
    <Callout style="warning">
      <p>Left out:</p>
      {#each refused.slice(0, 12) as refusal, i (i)}<p>{refusal}</p>{/each}
    </Callout>
  {/if}
  {#if proposal}
    <Review
      {proposal}
      disabled={isBusy}
      onaccept={() => settle(() => exchange.accept())}
      ondiscard={() => settle(() => exchange.settle('Discarded. Your world is as it was.'))}
    />
  {/if}
  {#if outcome}<p class="muted small" tabindex="-1" bind:this={fateLine}>{outcome}</p>{/if}
  {#if usage.length || (calls && !status)}<p class="muted cost">
      {describeCost(calls, usage)}
    </p>{/if}
</article>

<style>
  .request {
    align-self: flex-end;
    max-width: 92%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-lg) var(--radius-lg) 0.25rem var(--radius-lg);
    background: var(--accent-soft);
    font-size: 0.94rem;
    white-space: pre-wrap;
  }
  ol {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
    font-size: var(--text-xs);
    line-height: 1.5rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 0;
    font: inherit;
  }
  details[open] > summary {
    margin: 0;
  }
  details p {
    margin: 0 0 var(--space-1) var(--space-3);
    line-height: 1.45;
  }
  .say :global(.prose) {
    font-size: 1rem;
    line-height: 1.55;
  }
  .working,
  .cost {
    font-variant-numeric: tabular-nums;
  }
  .cost {
    font-size: var(--text-xs);
  }
  [tabindex='-1'] {
    outline: 0;
  }
</style>
