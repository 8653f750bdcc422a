<!-- A name that the creator makes up, such as an event's. -->
<script lang="ts">
  import { FORBIDDEN_KEYS } from '$lib/base/json';
  import TextField from '$lib/ui/TextField.svelte';
  import type { FieldProps } from './props';
  import { Typed } from './typed.svelte';

  type Props = FieldProps<string> & { required?: boolean; suggestions?: string[] };
  const { label, hint, placeholder, value, onchange, required, suggestions = [] }: Props = $props();
  const list = $props.id();

  function read(text: string): string | undefined {
    const id = text.trim();
    if (FORBIDDEN_KEYS.has(id)) throw new Error('This word is reserved. Choose another.');
    if (!id && required) throw new Error('This cannot be blank.');
    return id || undefined;
  }

  const typed = new Typed({
    label: () => label,
    value: () => value,
    write: (id) => id ?? '',
    read,
    onchange: (id) => onchange(id),
  });
</script>

<TextField
  {label}
  {hint}
  {placeholder}
  {list}
  error={typed.error}
  autocomplete="off"
  autocapitalize="off"
  bind:value={typed.text}
/>
<datalist id={list}>
  {#each new Set(suggestions) as id (id)}<option value={id}></option>{/each}
</datalist>
