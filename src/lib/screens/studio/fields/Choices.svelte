<!-- One of a few choices, each a card with a line about it. -->
<script lang="ts" generics="Id extends string">
  import Columns from './Columns.svelte';

  interface Props {
    label: string;
    options: { id: Id; name: string; about: string }[];
    value: Id;
    onchange: (value: Id) => void;
    least?: string;
  }
  const { label, options, value, onchange, least = '13rem' }: Props = $props();
  const group = $props.id();
</script>

<fieldset>
  <legend class="small">{label}</legend>
  <Columns {least}>
    {#each options as { id, name, about } (id)}
      <label>
        <input type="radio" name={group} checked={id === value} onchange={() => onchange(id)} />
        <span><span class="name">{name}</span> <span class="muted small">{about}</span></span>
      </label>
    {/each}
  </Columns>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-1);
    font-weight: 560;
  }
  label {
    display: flex;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  input {
    margin-top: 0.2rem;
  }
  .name {
    display: block;
    font: 560 1.05rem/1.5 var(--serif);
  }
</style>
