<script lang="ts">
  import { isReply } from '$lib/engine/story/node';
  import Switch from '$lib/ui/Switch.svelte';
  import TurnUsage from '../connections/TurnUsage.svelte';
  import { behaviorName, describeMove } from '../play/describe';
  import type { Play } from '../play/play.svelte';
  import PromptTrace from './PromptTrace.svelte';
  import RulingsTrace from './RulingsTrace.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';
  import ValuesTrace from './ValuesTrace.svelte';

  interface Props {
    play: Play;
    /** Studio hides nothing. */
    revealAll?: boolean;
  }
  const { play, revealAll = false }: Props = $props();
  const spoilers = $derived(revealAll || play.wantsSpoilers);
  const node = $derived(play.path.findLast(({ id }) => id === play.inspected) ?? play.path.at(-1));
  const title = $derived.by(() => {
    if (!node?.parent) return 'The opening';
    return isReply(node)
      ? `Turn ${play.session.stateAt(node.parent).turn + (node.input.follows ? 0 : 1)}`
      : describeMove(play.world, node);
  });
</script>

{#if node}
  {const { fired, faults, prompt } = $derived(node.trace)}
  <div class="stack">
    <h2>{title}</h2>
    {#if play.world.cast?.length}
      {#await import('./CastTrace.svelte') then { default: CastTrace }}<CastTrace
          {play}
          {node}
          {spoilers}
        />{/await}
    {/if}
    <RulingsTrace {play} {node} {spoilers} />
    <ValuesTrace {play} {node} {spoilers} />
    {#if fired.length}
      <TraceSection title="Behaviors that fired">
        {#each fired as { id }, i (i)}<TraceItem name={behaviorName(play.world, id)} />{/each}
      </TraceSection>
    {/if}
    {#if faults.length}
      <TraceSection title="Faults in the world" folded={!spoilers} count={faults.length}>
        {#each faults as fault (fault)}<TraceItem name={fault} />{/each}
      </TraceSection>
    {/if}
    {#if prompt && isReply(node)}<PromptTrace {play} {node} record={prompt} {spoilers} />{/if}
    {#if node.usage}<TurnUsage usage={node.usage} />{/if}
    {#if !revealAll}
      <Switch
        label="Show spoilers"
        hint="Hidden values, the text of entries and the exact prompt."
        bind:checked={() => play.wantsSpoilers, (is) => (play.wantsSpoilers = is)}
      />
    {/if}
  </div>
{/if}

<style>
  .stack {
    --gap: 1.15rem;
  }
  h2 {
    font-size: 1.15rem;
  }
</style>
