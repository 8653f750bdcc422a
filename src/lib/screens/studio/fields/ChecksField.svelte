<!-- Any number of a few choices. -->
<script lang="ts">
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { FieldProps } from './props';

  type Props = FieldProps<string[]> & { options: Record<string, string> };
  const { label, hint, options, value = [], onchange }: Props = $props();

  function check(id: string, on: boolean): void {
    onchange(dropIfEmpty(on ? [...value, id] : value.filter((other) => other !== id)));
  }
</script>

<fieldset class="stack small">
  <legend>{label}</legend>
  {#each new Set([...Object.keys(options), ...value]) as id (id)}
    <label class="row">
      <input type="checkbox" bind:checked={() => value.includes(id), (on) => check(id, on)} />
      {options[id] ?? id}
    </label>
  {/each}
  {#if hint}<p class="muted">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    --gap: var(--space-2);
  }
  legend {
    padding: 0 0 var(--space-2);
    font-weight: 560;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
