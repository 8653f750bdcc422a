<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EffectList from '../effects/EffectList.svelte';
  import { letsOf } from '../effects/named';
  import Columns from '../fields/Columns.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import { setPlace } from '../fields/here';
  import Section from '../fields/Section.svelte';
  import Odds from './Odds.svelte';
  import type { ActionProps } from './props';

  const OUTCOMES = [
    ['pass', 'Pass'],
    ['fail', 'Fail'],
  ] as const;
  const { world, action, change }: ActionProps = $props();
  const { check } = $derived(action);
  setPlace(
    () => undefined,
    () => ({ lets: letsOf(action.then) }),
  );
</script>

<Section title="Check" topic="actions#checks">
  {#if check}
    <Columns>
      <ExpressionField
        label="Roll"
        placeholder="1d20"
        hint="Dice, and any bonus: 1d20 + luck."
        {world}
        value={check.roll}
        onchange={(roll = '') => change({ check: { ...check, roll } })}
      />
      <ExpressionField
        label="Passes on at least"
        placeholder="11"
        numeric
        {world}
        value={check.against}
        onchange={(against = '') => change({ check: { ...check, against } })}
      />
    </Columns>
    <div class="row">
      <div class="grow"><Odds {action} /></div>
      <button class="button quiet small" onclick={() => change({ check: undefined })}>
        Remove the check
      </button>
    </div>
  {:else}
    <div>
      <button
        class="button small"
        onclick={() => change({ check: { roll: '1d20', against: '11' } })}
      >
        <Dices aria-hidden="true" />Leave it to the dice
      </button>
    </div>
  {/if}
</Section>
{#each OUTCOMES as [key, title] (key)}
  {#if check || action[key]}
    <Section {title} topic="actions#checks">
      <EffectList
        {world}
        name={key}
        effects={action[key]}
        onchange={(next) => change({ [key]: next })}
      />
    </Section>
  {/if}
{/each}
