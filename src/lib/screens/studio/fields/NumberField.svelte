<script lang="ts">
  import { readNumber } from '$lib/base/read-value';
  import TextField from '$lib/ui/TextField.svelte';
  import type { FieldProps } from './props';
  import { Typed } from './typed.svelte';

  type Props = FieldProps<number> & {
    min?: number;
    max?: number;
    whole?: boolean;
    required?: boolean;
  };
  const { label, hint, placeholder, value, onchange, min, max, whole, required }: Props = $props();

  function read(text: string): number | undefined {
    if (!text.trim() && !required) return undefined;
    const number = readNumber(text);
    if (number === undefined || !Number.isFinite(number))
      throw new Error(`Write a number, such as ${whole ? '3' : '3 or 0.5'}.`);
    if (whole && !Number.isSafeInteger(number)) throw new Error('Write a whole number.');
    if (min !== undefined && number < min) throw new Error(`The least it can be is ${min}.`);
    if (max !== undefined && number > max) throw new Error(`The most it can be is ${max}.`);
    return number;
  }

  const typed = new Typed({
    label: () => label,
    value: () => value,
    write: (number) => String(number ?? ''),
    read,
    onchange: (number) => onchange(number),
  });
</script>

<!-- A phone's number pad has no minus sign. -->
<TextField
  {label}
  {hint}
  {placeholder}
  error={typed.error}
  inputmode={min !== undefined && min >= 0 ? 'decimal' : undefined}
  autocomplete="off"
  bind:value={typed.text}
/>
