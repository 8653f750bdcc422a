<!-- Free text. With `rows`, it is set as prose and grows with what is written. -->
<script lang="ts">
  import Field from '$lib/ui/Field.svelte';
  import type { FieldProps } from './props';

  type Props = FieldProps<string> & { rows?: number; code?: boolean };
  const { label, hint, placeholder, value, onchange, rows, code = false }: Props = $props();
  const oninput = (event: { currentTarget: { value: string } }): void =>
    onchange(event.currentTarget.value || undefined);
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <!-- An input would drop a line break at the first key. -->
    {#if rows || value?.includes('\n')}
      <textarea
        {...control}
        {rows}
        {placeholder}
        {oninput}
        value={value ?? ''}
        class={{ code }}
        spellcheck={!code}
        style:--rows={rows ?? 1}></textarea>
    {:else}
      <input {...control} {placeholder} {oninput} value={value ?? ''} autocomplete="off" />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    field-sizing: content;
    min-height: calc(var(--rows) * 1lh + 1rem);
    max-height: 60dvh;
    font-family: var(--serif);
  }
  .code {
    font-family: var(--mono);
  }
</style>
