<script lang="ts">
  import { hexColor } from '$lib/engine/stage/colors';
  import Field from '$lib/ui/Field.svelte';
  import type { FieldProps } from './props';
  import { Typed } from './typed.svelte';

  const { label, value, onchange }: FieldProps<string> = $props();

  function read(text: string): string | undefined {
    const color = hexColor(text);
    if (!color && text.trim()) throw new Error('Write a hex colour, such as #1d6470.');
    return color;
  }

  const typed = new Typed({
    label: () => label,
    value: () => value,
    write: (color) => color ?? '',
    read,
    onchange: (color) => onchange(color),
  });
</script>

<Field {label} error={typed.error}>
  {#snippet children(control)}
    <div>
      <input
        type="color"
        class={{ unset: !value }}
        aria-label="Pick: {label}"
        value={hexColor(value) ?? '#808080'}
        oninput={(event) => onchange(event.currentTarget.value)}
      />
      <input {...control} placeholder="Usual" autocomplete="off" bind:value={typed.text} />
    </div>
  {/snippet}
</Field>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }
  [type='color'] {
    flex: none;
    width: 2rem;
    height: var(--control);
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .unset {
    opacity: 0.3;
  }
</style>
