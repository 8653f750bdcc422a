<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  type Props = (HTMLInputAttributes & HTMLTextareaAttributes) & {
    label: string;
    hint?: string;
    error?: string;
    value?: string;
    /** More than one makes it a text area. */
    rows?: number;
  };
  let { label, hint, error, value = $bindable(), rows = 1, ...rest }: Props = $props();
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}
    {#if rows > 1}
      <textarea {...control} {...rest} {rows} bind:value></textarea>
    {:else}
      <input {...control} {...rest} bind:value />
    {/if}
  {/snippet}
</Field>
