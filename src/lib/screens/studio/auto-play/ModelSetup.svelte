<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ModelChoice } from '$lib/engine/story/story';
  import type { World } from '$lib/engine/world/types';
  import { getConnection } from '$lib/library/connections/connections';
  import { estimatePlay, type Estimate } from '$lib/authoring/auto-play/estimate';
  import type { Narrator } from '$lib/session/turn/narrator';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import { sayDollars } from '$lib/components/connections/format';
  import ModelSelect from '$lib/components/connections/ModelSelect.svelte';
  import { modelChoiceFor, narratorFor } from '$lib/library/connections/narrator';
  import { factsOf } from '$lib/library/connections/open-model';
  import Columns from '../fields/Columns.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import type { AutoPlayer } from './auto-player.svelte';

  interface Props {
    world: World;
    player: AutoPlayer;
    start: Snippet<[(() => unknown) | undefined]>;
  }
  const { world, player, start }: Props = $props();
  const STYLES = { careful: 'Careful', reckless: 'Reckless', goal: 'With a goal' };
  const MOST_TURNS = 200;
  const { withModel: asked } = $derived(player);
  const plan = $derived({
    style: asked.style === 'goal' ? { goal: asked.goal.trim() } : asked.style,
    turns: asked.turns,
    opening: world.openings[asked.opening] ? asked.opening : 0,
  });
  const openings = $derived(
    Object.fromEntries(world.openings.map(({ id, name }, i) => [String(i), name ?? id])),
  );
  /** Null while there is no model to ask. */
  let ready = $state.raw<{ narrator: Narrator; estimate: Estimate } | null>();
  const begin = $derived.by(() => {
    const { narrator } = ready ?? {};
    const lacksGoal = asked.style === 'goal' && !asked.goal.trim();
    return narrator && !lacksGoal ? () => player.play(narrator, plan) : undefined;
  });

  async function prepare(
    model: ModelChoice | undefined,
    now: World,
    planned: typeof plan,
  ): Promise<typeof ready> {
    const choice = await modelChoiceFor({ model });
    player.model ??= choice;
    const connection = choice && (await getConnection(choice.connection));
    const narrator = await narratorFor({ model: choice });
    if (!connection || !narrator) return null;
    const { prices } = factsOf(connection, choice.model);
    return { narrator, estimate: await estimatePlay(now, narrator, planned, prices) };
  }

  $effect(() => {
    let isLatest = true;
    void prepare(player.model, world, plan).then((found) => isLatest && (ready = found));
    return () => (isLatest = false);
  });

  const about = (tokens: number): string => (+tokens.toPrecision(2)).toLocaleString('en');
</script>

<Columns least="8rem">
  <SelectField
    label="Style"
    options={STYLES}
    value={asked.style}
    onchange={(style = 'careful') => (asked.style = style)}
  />
  <NumberField
    label="Turns"
    min={1}
    max={MOST_TURNS}
    whole
    required
    value={asked.turns}
    onchange={(turns = asked.turns) => (asked.turns = turns)}
  />
  {#if world.openings.length > 1}
    <SelectField
      label="Opening"
      options={openings}
      value={String(plan.opening)}
      onchange={(index) => (asked.opening = Number(index))}
    />
  {/if}
</Columns>
{#if asked.style === 'goal'}
  <TextField label="Goal" placeholder="Reach the far bank before dawn" bind:value={asked.goal} />
{/if}
<ModelSelect
  label="Model"
  none="Choose a model"
  value={player.model}
  onchange={(model) => (player.model = model)}
/>
{#if ready}
  {const { calls, input, output, cost } = $derived(ready.estimate)}
  <p class="small">
    <strong>Estimate{cost === undefined ? ':' : `: ${sayDollars(cost)}.`}</strong>
    {counted(calls, 'call')}, with about {about(input)} tokens in and {about(output)} out.
    <span class="muted">
      {cost === undefined ? 'This model’s price is not known.' : ''} Long replies and reasoning take more.
    </span>
  </p>
{:else if ready === null}
  <p class="small muted">Connect a model, or give its key again, to see what this would cost.</p>
{/if}
{@render start(begin)}
