<!-- A value, with the control that its variable's type calls for. With no variable, any value. -->
<script lang="ts">
  import type { Json } from '$lib/base/json';
  import { readBoolean, readNumber } from '$lib/base/read-value';
  import type { Variable } from '$lib/engine/world/types';
  import TextField from '$lib/ui/TextField.svelte';
  import { readShaped, writeLoose, type Wanted } from './loose-value';
  import NumberField from './NumberField.svelte';
  import type { FieldProps } from './props';
  import SelectField from './SelectField.svelte';
  import { Typed } from './typed.svelte';
  import WordsField from './WordsField.svelte';

  type Props = FieldProps<Json> & {
    variable?: Pick<Variable, 'type' | 'options'>;
    accepts?: Wanted;
  };
  const { label, hint, placeholder, value, onchange, variable, accepts }: Props = $props();
  const common = $derived({ label, hint, placeholder });
  const text = $derived(typeof value === 'string' ? value : writeLoose(value));
  const typed = new Typed({
    label: () => label,
    value: () => value,
    write: writeLoose,
    read: (written) => readShaped(written, accepts),
    onchange: (next) => onchange(next),
  });
</script>

{#if variable?.type === 'number'}
  <NumberField {...common} value={readNumber(value)} {onchange} />
{:else if variable?.type === 'boolean'}
  <SelectField
    {label}
    {hint}
    options={{ true: 'On', false: 'Off' }}
    value={readBoolean(value)?.toString()}
    onchange={(choice) => onchange(choice === 'true')}
  />
{:else if variable?.type === 'string' && variable.options?.length}
  {const options = $derived(Object.fromEntries(variable.options.map((each) => [each, each])))}
  <SelectField {label} {hint} {options} value={text || undefined} {onchange} />
{:else if variable?.type === 'string'}
  <WordsField {...common} value={text} {onchange} />
{:else}
  <TextField
    {...common}
    rows={variable ? 3 : 1}
    error={typed.error}
    autocomplete="off"
    bind:value={typed.text}
  />
{/if}
