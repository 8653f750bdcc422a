<script lang="ts">
  import { createSubscriber } from 'svelte/reactivity';
  import { isPrecise } from '$lib/engine/state/access';
  import type { Usage } from '$lib/engine/story/node';
  import type { ModelChoice } from '$lib/engine/story/story';
  import { totalOf } from '$lib/models/cost';
  import type { StoryRunner } from '$lib/session/core/open-story';
  import Switch from '$lib/ui/Switch.svelte';
  import { live } from '$lib/components/live';
  import { sayCount, sayDollars } from '$lib/components/connections/format';
  import ModelSelect from '$lib/components/connections/ModelSelect.svelte';
  import { choiceFor } from '$lib/library/connections/narrator';
  import { markUsed } from '$lib/library/connections/save-choice';
  import TurnUsage from '$lib/components/connections/TurnUsage.svelte';

  const { runner }: { runner: StoryRunner } = $props();
  const follow = $derived(
    createSubscriber((update) => runner.on(({ type }) => type === 'change' && update())),
  );
  const story = $derived.by(() => {
    follow();
    return runner.story;
  });
  const lastUsed = live(() => choiceFor({}));
  // Every branch counts: a reply that was regenerated was still paid for.
  const usage = $derived([
    ...(story.usage ?? []),
    ...runner.tree.all().flatMap((node) => node.usage ?? []),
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
    if (model) await Promise.all([runner.update({ model }), markUsed(model)]);
  }
</script>

<div class="stack">
  <ModelSelect
    label="Model"
    none="None connected"
    value={story.model ?? lastUsed.current}
    onchange={choose}
  />
  {#if Object.values(runner.world.variables).some(isPrecise)}
    <Switch
      label="Precise tracking"
      hint="One more call after each reply checks what changed.{trackingCost(usage)}"
      checked={story.tracking !== false}
      onchange={(tracking) => runner.update({ tracking })}
    />
  {/if}
  <TurnUsage {usage} caption="Story’s tokens" />
</div>
