<!-- A label, a hint and an error around one control: <Field label="Name">{#snippet children(control)}<input {...control} />{/snippet}</Field> -->
<script lang="ts" module>
  export interface ControlAttributes {
    id: string;
    'aria-describedby'?: string;
    'aria-invalid'?: true;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    children: Snippet<[ControlAttributes]>;
  }
  const { label, hint, error, children }: Props = $props();
  const id = $props.id();
  const note = $derived(error || hint);
</script>

<div class="field">
  <label for={id}>{label}</label>
  {@render children({
    id,
    'aria-describedby': note ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if note}<p id="{id}-note" class={{ error }} role={error ? 'alert' : undefined}>{note}</p>{/if}
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  label {
    font-size: var(--text-sm);
    font-weight: 560;
  }
  p {
    font-size: var(--text-xs);
    color: var(--muted);
  }
  .error {
    color: var(--bad);
  }
</style>
