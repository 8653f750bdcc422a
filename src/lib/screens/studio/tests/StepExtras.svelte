<!-- What a step can script and check beyond its values. -->
<script lang="ts">
  import { isTable } from '$lib/base/json';
  import type { ScriptStep } from '$lib/engine/world/types';
  import { countSet } from '../fields/card';
  import type { Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import ValueField from '../fields/ValueField.svelte';

  type Extras = Partial<Extract<ScriptStep, { say: string }>>;
  const NOTICE: Specs<Extras> = { notice: { is: 'texts', label: 'A notice must say' } };
  const OF_REPLY: Specs<Extras> = {
    told: { is: 'texts', label: 'The narrator must be told' },
    notTold: {
      is: 'texts',
      label: 'The narrator must not be told',
      hint: 'This is how to test a secret.',
    },
    retold: {
      is: 'words',
      rows: 2,
      label: 'Second telling',
      hint: 'Used only if the first is false.',
    },
    closing: {
      is: 'words',
      rows: 2,
      label: 'Closing',
      hint: 'Used only if an ending comes untold.',
    },
  };
  const {
    step,
    hasReply,
    edit,
  }: { step: Extras; hasReply: boolean; edit: (changes: object) => void } = $props();
</script>

<SpecFields
  fold="Dice and other checks"
  topic="testing-a-world#world-tests"
  item={step}
  specs={hasReply ? { ...NOTICE, ...OF_REPLY } : NOTICE}
  change={edit}
  alsoSet={countSet(step.dice, step.tracked)}
>
  <ValueField
    label="The dice show"
    placeholder="13, 2"
    hint="The faces of this step’s next dice."
    accepts="faces"
    value={step.dice}
    onchange={(dice) => edit({ dice: dice as number[] | undefined })}
  />
  {#if hasReply}
    <ValueField
      label="Precise tracking answers"
      placeholder="health: 70"
      accepts="table"
      value={step.tracked}
      onchange={(tracked) => edit({ tracked: isTable(tracked) ? tracked : undefined })}
    />
  {/if}
</SpecFields>
