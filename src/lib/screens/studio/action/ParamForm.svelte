<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import { isContainer } from '$lib/base/json';
  import { readNumber } from '$lib/base/read-value';
  import type { Param, World } from '$lib/engine/world/types';
  import { countSet } from '../fields/card';
  import Columns from '../fields/Columns.svelte';
  import Fold from '../fields/Fold.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import RowsPicker from '../fields/RowsPicker.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import { paramField, worldTerms } from '../fields/terms';
  import TextsField from '../fields/TextsField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';

  const KINDS = {
    from: 'One from a list or rows',
    options: 'One of a few choices',
    number: 'A number',
    string: 'Any text',
    boolean: 'Yes or no',
  };
  type Kind = keyof typeof KINDS;

  const { world, param, replace }: { world: World; param: Param; replace: (param: Param) => void } =
    $props();
  const field = $derived(paramField(world, param));
  const kind = $derived(
    (param.from === undefined ? (param.options ? 'options' : field.type) : 'from') as Kind,
  );
  const change = (changes: Partial<Param>): void => replace(patched(param, changes));

  function changeKind(next: Kind = kind): void {
    const from = worldTerms(world).find((term) => term.field.type === 'json')?.source ?? '';
    const own = next === 'from' ? { from } : next === 'options' ? { options: [] } : { type: next };
    replace(patched<Param>({}, { name: param.name, means: param.means, ...own }));
  }
</script>

<Columns least="11rem">
  <SelectField label="It is" options={KINDS} value={kind} onchange={changeKind} />
  {#if kind === 'from'}
    <RowsPicker
      label="Chosen from"
      {world}
      value={param.from}
      onchange={(from = '') => change({ from })}
    />
  {/if}
</Columns>
{#if kind === 'options'}
  <TextsField
    label="Choices"
    placeholder="north, south, or 10, 15, 20"
    value={param.options?.map(String)}
    onchange={(texts = []) => change({ options: texts.map((text) => readNumber(text) ?? text) })}
  />
{:else if kind === 'number'}
  <Columns>
    <NumberField
      label="Lowest"
      placeholder="No limit"
      value={param.min}
      onchange={(min) => change({ type: 'number', min })}
    />
    <NumberField
      label="Highest"
      placeholder="No limit"
      value={param.max}
      onchange={(max) => change({ type: 'number', max })}
    />
  </Columns>
{/if}
<Fold title="If the player does not say" count={countSet(param.start, param.means)}>
  <ValueField
    label="It is taken to be"
    placeholder="Nothing: they must say"
    variable={{ type: field.type }}
    value={param.start}
    onchange={(start) => change({ start: isContainer(start) ? undefined : (start ?? undefined) })}
  />
  <WordsField
    label="How the referee should choose it"
    placeholder="10 is easy, 20 is very hard."
    value={param.means}
    onchange={(means) => change({ means })}
  />
</Fold>
