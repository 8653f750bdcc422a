<script lang="ts">
  import type { Behavior } from '$lib/engine/world/types';
  import EffectList from '../effects/EffectList.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import { COUNT, PERCENT, type FormProps, type Specs } from '../fields/form';
  import { setPlace } from '../fields/here';
  import Section from '../fields/Section.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED, groupSpec } from '../fields/specs';
  import WordsField from '../fields/WordsField.svelte';
  import TriggerFields from '../triggers/TriggerFields.svelte';
  import EachFold from './EachFold.svelte';

  const LIMITS: Specs<Behavior> = {
    maxFires: { ...COUNT, label: 'Most times in a story', placeholder: 'No limit' },
    cooldown: { ...COUNT, label: 'Cooldown, in turns', placeholder: '0' },
    chance: { ...PERCENT, label: 'Chance, in percent', placeholder: '100' },
    priority: { is: 'number', label: 'Priority', placeholder: '0', hint: 'Higher applies first.' },
  };
  const { draft, item, change }: FormProps<Behavior> = $props();
  const { world } = $derived(draft);
  const action = $derived(
    world.actions?.find(
      ({ id }) => typeof item.when === 'object' && 'action' in item.when && item.when.action === id,
    ),
  );
  const more: Specs<Behavior> = $derived({
    enabled: ENABLED,
    group: groupSpec(world),
    description: { is: 'words', rows: 2, label: 'Note to yourself' },
    code: {
      is: 'words',
      rows: 4,
      code: true,
      label: 'Code',
      hint: 'JavaScript, run in the sandbox after it fires.',
    },
  });
  setPlace(
    () => undefined,
    () => ({ each: item.each, params: action?.params }),
  );
</script>

<Section title="When" topic="behaviors#triggers">
  <TriggerFields {world} behavior={item} onchange={(when) => change({ when })} />
  <EachFold
    {world}
    hint="It fires once for each row, and the menus below offer that row’s fields."
    value={item.each}
    onchange={(each) => change({ each })}
  />
</Section>
<Section title="If" topic="expressions#operators">
  <ConditionField
    label="This is also true"
    {world}
    value={item.if}
    onchange={(next) => change({ if: next })}
  />
  {#if item.if !== undefined || item.otherwise}
    <WordsField
      label="If not, tell the player"
      placeholder="Nothing"
      value={item.otherwise}
      onchange={(otherwise) => change({ otherwise })}
    />
  {/if}
</Section>
<Section title="Then" topic="behaviors#effects">
  <EffectList {world} name="then" effects={item.then} onchange={(then = []) => change({ then })} />
</Section>
<SpecFields fold="How often" topic="behaviors#order" {item} specs={LIMITS} {change} />
<SpecFields fold="More" topic="behaviors#every-field" {item} specs={more} {change} />
