<!-- A variable, or a field inside one: they take the same settings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { changeVariable } from '$lib/authoring/edit/variables';
  import { canBePrecise, modelCanWrite } from '$lib/engine/state/access';
  import { hasParts } from '$lib/engine/state/fields';
  import type { Field, World } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import Explained from '../fields/Explained.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import Fold from '../fields/Fold.svelte';
  import type { Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import type { InnerPlace } from '../parts/inner-place';
  import { withFormula } from '../parts/shapes';
  import BehaviorRules from './BehaviorRules.svelte';
  import FieldForm from './FieldForm.svelte';
  import Limits from './Limits.svelte';
  import Parts from './Parts.svelte';
  import TypeAndStart from './TypeAndStart.svelte';

  const ACCESS: Specs<Field> = {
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
  const MORE: Specs<Field> = {
    description: { is: 'words', label: 'Note for the player' },
    formerly: {
      is: 'texts',
      label: 'Earlier ids',
      hint: 'Stories saved under these keep their values.',
    },
  };

  interface Props {
    world: World;
    field: Field;
    at: InnerPlace;
    replace: (field: Field) => void;
    /** Further fields for the last fold, and how many of them are set. */
    more?: Snippet;
    moreSet?: number;
  }

  const { world, field, at, replace, more, moreSet = 0 }: Props = $props();
  const change = (changes: Partial<Field>): void => replace(changeVariable(field, changes));
</script>

<TypeAndStart {field} {replace} />
<Limits {world} {field} {change} />
{#if hasParts(field)}
  <Parts {world} {field} {at} {change}>
    {#snippet form(inner, replaceInner, ref)}
      <FieldForm {world} field={inner} at={ref} replace={replaceInner} />
    {/snippet}
  </Parts>
{/if}
{#if modelCanWrite(field) || field.behaviorRules}
  <Explained topic="variables#behavior-rules">
    <BehaviorRules
      type={field.type}
      isBrief={at.keys.length > 0 || hasParts(field)}
      value={field.behaviorRules}
      onchange={(behaviorRules) => change({ behaviorRules })}
    />
  </Explained>
{/if}
{#if canBePrecise(field)}
  <FlagField
    label="Precise tracking"
    hint="After each reply, one short extra call works out the new value from the behavior rules."
    value={field.precise}
    onchange={(precise) => change({ precise })}
  />
{/if}
<Explained topic="variables#who-sees-what">
  <SpecFields item={field} specs={ACCESS} {change} />
</Explained>
{#if !hasParts(field) || field.formula !== undefined}
  <Fold title="Formula" topic="variables#formulas" count={field.formula === undefined ? 0 : 1}>
    <ExpressionField
      label="Worked out as"
      placeholder="clamp(oil * 10, 0, 100)"
      hint="With a formula, nothing else can change the value."
      {world}
      value={field.formula}
      onchange={(formula) => change(withFormula(field, formula))}
    />
  </Fold>
{/if}
<SpecFields
  fold="More"
  topic="variables#every-field"
  item={field}
  specs={MORE}
  {change}
  alsoSet={moreSet + Number(field.if !== undefined)}
>
  <ConditionField
    label="On only while"
    {world}
    value={field.if}
    onchange={(next) => change({ if: next })}
  />
  {@render more?.()}
</SpecFields>
