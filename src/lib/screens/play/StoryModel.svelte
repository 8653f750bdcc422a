<script lang="ts">
  import { isPrecise } from '$lib/engine/state/access';
  import type { Usage } from '$lib/engine/story/node';
  import type { ModelChoice } from '$lib/engine/story/story';
  import { totalOf } from '$lib/models/cost';
  import type { Play } from '$lib/components/play/play.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { live } from '$lib/components/live';
  import { sayCount, sayDollars } from '$lib/components/connections/format';
  import ModelSelect from '$lib/components/connections/ModelSelect.svelte';
  import { modelChoiceFor } from '$lib/library/connections/narrator';
  import { markUsed } from '$lib/library/connections/save-choice';
  import TurnUsage from '$lib/components/connections/TurnUsage.svelte';

  const { play }: { play: Play } = $props();
  const { session, story } = $derived(play);
  const lastUsed = live(() => modelChoiceFor({}));
  // Every branch counts: a reply that was regenerated was still paid for.
  const usage = $derived([
    ...(story.usage ?? []),
    ...(play.path && session.allNodes()).flatMap((node) => node.usage ?? []),
  ]);

  function trackingCost(calls: Usage[]): string {
    const {
      calls: count,
      input,
      output,
      cost,
      unpriced,
    } = totalOf(calls.filter(({ job }) => job === 'tracking'));
    if (!count) return '';
    const price = cost === undefined ? '' : ` (${sayDollars(cost / (count - unpriced))})`;
    return ` So far, about ${sayCount(Math.round((input + output) / count))} tokens${price} a turn.`;
  }

  async function choose(model: ModelChoice | undefined): Promise<void> {
    if (model) await Promise.all([session.change({ model }), markUsed(model)]);
  }
</script>

<div class="stack">
  <ModelSelect
    label="Model"
    none="None connected"
    value={story.model ?? lastUsed.current}
    onchange={choose}
  />
  {#if Object.values(play.world.variables).some(isPrecise)}
    <Switch
      label="Precise tracking"
      hint="One more call after each reply checks what changed.{trackingCost(usage)}"
      checked={story.tracking !== false}
      onchange={(tracking) => session.change({ tracking })}
    />
  {/if}
  {#if Object.keys(play.world.variables).length}
    <Switch
      label="Retell a false reply"
      hint="When a reply tells of something that the rules refuse, it is asked for once more. That costs a call."
      checked={story.retelling !== false}
      onchange={(retelling) => session.change({ retelling })}
    />
  {/if}
  <TurnUsage {usage} caption="Story’s tokens" />
</div>
