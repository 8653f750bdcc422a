<!-- The player says what their newest move was, in place of the referee. -->
<script lang="ts">
  import { offerOf } from '$lib/engine/actions/offer';
  import { actionsInWidgets } from '$lib/engine/stage/widgets';
  import type { ReplyNode } from '$lib/engine/story/node';
  import type { Attempt } from '$lib/engine/story/ruling';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Play } from '../play/play.svelte';
  import ParamsForm from './ParamsForm.svelte';

  const { play, node, onclose }: { play: Play; node: ReplyNode; onclose: () => void } = $props();
  const { world } = $derived(play);
  const before = $derived(play.session.stateAt(node.parent));
  let chosen = $state<string>();

  const known = $derived(
    new Set([
      ...actionsInWidgets(world),
      ...play.path.flatMap(({ trace }) => trace.rulings ?? []).map(({ action }) => action),
    ]),
  );
  const readings = $derived(
    (world.actions ?? []).flatMap(({ id, means, hidden }) => {
      const offer = offerOf(world, before, { action: id });
      return means && offer.isOpen ? { id, ...offer, isSecret: hidden && !known.has(id) } : [];
    }),
  );

  function readAs(attempts: Attempt[]): void {
    void play.reread(attempts);
    onclose();
  }
</script>

{#snippet list(areSecret: boolean)}
  {#each readings.filter(({ isSecret = false }) => isSecret === areSecret) as { id, name, asks } (id)}
    <button class="button" onclick={() => (asks.length ? (chosen = id) : readAs([{ action: id }]))}>
      {name}
    </button>
  {/each}
{/snippet}

<Dialog title="Read it another way" {onclose}>
  <p class="said">{node.input.said}</p>
  {#if chosen}
    <ParamsForm
      {world}
      {before}
      attempt={{ action: chosen }}
      allowsRefused
      ondone={(attempt) => readAs([attempt])}
    />
  {:else}
    <p class="muted small">The turn is told afresh, with the same dice. This telling is kept.</p>
    <div class="row">
      {@render list(false)}
      {#if node.input.attempts?.length}
        <button class="button" onclick={() => readAs([])}>No action</button>
      {/if}
    </div>
    {#if readings.some(({ isSecret }) => isSecret)}
      <details>
        <summary>Deeds with no button, which may spoil</summary>
        <div class="row">{@render list(true)}</div>
      </details>
    {/if}
  {/if}
</Dialog>

<style>
  .said {
    color: var(--accent);
    font: italic 1.0625rem/1.5 var(--prose-font);
  }
</style>
