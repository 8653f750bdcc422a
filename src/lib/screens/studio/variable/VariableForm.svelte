<script lang="ts">
  import { fixedRange, startingValue } from '$lib/engine/state/fit';
  import type { Items } from '$lib/authoring/edit/items';
  import { changeVariable, retype } from '$lib/authoring/edit/variables';
  import { canBePrecise, modelCanWrite } from '$lib/engine/state/access';
  import { VARIABLE_TYPES } from '$lib/engine/world/schema/variable';
  import type { Variable } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import Fold from '../fields/Fold.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import { TYPES } from '../parts/kinds';
  import BehaviorRules from './BehaviorRules.svelte';
  import type { FormProps, Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED, groupSpec } from '../fields/specs';

  const CAPS: Specs<Variable> = {
    maxRise: { is: 'number', min: 0, label: 'Most it can rise per turn', placeholder: 'No limit' },
    maxFall: { is: 'number', min: 0, label: 'Most it can fall per turn', placeholder: 'No limit' },
  };
  const ACCESS: Specs<Variable> = {
    model: {
      is: 'select',
      label: 'The model',
      usual: 'write',
      options: { write: 'Sees it and changes it', read: 'Only sees it', hidden: 'Does not see it' },
    },
    player: {
      is: 'select',
      label: 'The player',
      usual: 'shown',
      options: { shown: 'Sees it', hidden: 'Does not see it' },
    },
  };
  const TYPE_NAMES = Object.fromEntries(VARIABLE_TYPES.map((type) => [type, TYPES[type].name]));

  const { draft, item, replace }: FormProps<Items['variable']> = $props();
  const { world } = $derived(draft);
  const change = (changes: Partial<Variable>): void => replace(changeVariable(item, changes));
  const isChosen = $derived(item.type === 'boolean' || Boolean(item.options?.length));
  const more: Specs<Variable> = $derived({
    enabled: ENABLED,
    group: groupSpec(world),
    description: { is: 'words', label: 'Note for the player' },
    formerly: {
      is: 'texts',
      label: 'Earlier ids',
      hint: 'Stories saved under these keep their values.',
    },
  });
</script>

<Columns>
  <SelectField
    label="Type"
    options={TYPE_NAMES}
    value={item.type}
    onchange={(type) => replace(retype(item, type as Variable['type']))}
  />
  {#if item.formula === undefined}
    <ValueField
      label="Starts at"
      placeholder={{ number: String(startingValue(item)), json: '[rope, lamp]' }[
        item.type as string
      ]}
      variable={item}
      value={item.start ?? (isChosen ? startingValue(item) : undefined)}
      onchange={(start) => change({ start })}
    />
  {/if}
</Columns>
{#if item.type === 'number'}
  <Columns>
    <NumberField
      label="Lowest"
      placeholder="No limit"
      value={fixedRange(item).min}
      onchange={(min) => change({ min })}
    />
    <NumberField
      label="Highest"
      placeholder="No limit"
      value={fixedRange(item).max}
      onchange={(max) => change({ max })}
    />
  </Columns>
  {#if modelCanWrite(item)}<SpecFields {item} specs={CAPS} {change} />{/if}
{:else if item.type === 'string'}
  <TextsField
    label="Allowed values"
    placeholder="calm, wary, hostile"
    hint="With none, it can be any text."
    value={item.options}
    onchange={(options) => change({ options })}
  />
{:else if item.type === 'boolean'}
  <FlagField
    label="Once on, it stays on"
    value={item.onceTrue}
    onchange={(onceTrue) => change({ onceTrue })}
  />
{/if}
{#if modelCanWrite(item) || item.behaviorRules}
  <BehaviorRules
    type={item.type}
    value={item.behaviorRules}
    onchange={(behaviorRules) => change({ behaviorRules })}
  />
{/if}
{#if canBePrecise(item)}
  <FlagField
    label="Precise tracking"
    hint="After each reply, one short extra call works out the new value from the behavior rules."
    value={item.precise}
    onchange={(precise) => change({ precise })}
  />
{/if}
<SpecFields {item} specs={ACCESS} {change} />
<Fold title="Formula" count={item.formula === undefined ? 0 : 1}>
  <ExpressionField
    label="Worked out as"
    placeholder="clamp(oil * 10, 0, 100)"
    hint="With a formula, nothing else can change the value."
    {world}
    value={item.formula}
    onchange={(formula) => change({ formula })}
  />
</Fold>
<SpecFields fold="More" {item} specs={more} {change} alsoSet={item.if === undefined ? 0 : 1}>
  <ConditionField
    label="On only while"
    {world}
    value={item.if}
    onchange={(next) => change({ if: next })}
  />
</SpecFields>
