<script lang="ts">
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { fieldAt } from '$lib/engine/state/fields';
  import { findTarget, variableName } from '$lib/engine/state/targets';
  import type { QuestionOption } from '$lib/engine/world/types';
  import AddNamed from '../fields/AddNamed.svelte';
  import { countSet } from '../fields/card';
  import Cards from '../fields/Cards.svelte';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import Fold from '../fields/Fold.svelte';
  import type { Specs } from '../fields/form';
  import MediaField from '../fields/MediaField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SetFields from '../fields/SetFields.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { QuestionProps } from './props';

  const WORDS: Specs<QuestionOption> = {
    name: { is: 'words', label: 'Label' },
    icon: { is: 'words', label: 'Emoji' },
    description: { is: 'words', rows: 2, label: 'About it' },
  };
  const { world, item, change }: QuestionProps<'choice'> = $props();
  const target = $derived(findTarget(world, item.variable ?? ''));
  const field = $derived(target && fieldAt(world, target.id, target.path));
  const options = $derived(
    (item.options ?? field?.options ?? []).map((each): QuestionOption =>
      typeof each === 'string' ? { value: each } : each,
    ),
  );
  const save = (next: QuestionOption[]): void => change({ options: dropIfEmpty(next) });
</script>

<Columns least="11rem">
  <VariablePicker
    label="It goes into"
    none="Nothing"
    {world}
    value={item.variable}
    onchange={(variable) => change({ variable })}
  />
  {#if field?.type === 'json' || item.picks}
    <NumberField
      label="How many may be chosen"
      placeholder="1"
      min={1}
      whole
      value={item.picks}
      onchange={(picks) => change({ picks })}
    />
  {/if}
</Columns>
<Cards
  noun="option"
  items={options}
  title={({ value, name }) => name || variableName(value)}
  about={({ description }) => description}
  onchange={save}
>
  {#snippet form(option, set)}
    <WordsField
      label="Value"
      hint="What the variable gets."
      value={option.value}
      onchange={(value = '') => set({ value })}
    />
    <SpecFields item={option} specs={WORDS} change={set} />
    <MediaField label="Picture" value={option.picture} onchange={(picture) => set({ picture })} />
    <Fold title="What else it sets, and when it is offered" count={countSet(option.set, option.if)}>
      <SetFields {world} value={option.set} onchange={(next) => set({ set: next })} />
      <ConditionField
        label="Offer it only if"
        {world}
        value={option.if}
        onchange={(next) => set({ if: next })}
      />
    </Fold>
  {/snippet}
</Cards>
<AddNamed noun="option" example="Ranger" onadd={(value) => save([...options, { value }])} />
