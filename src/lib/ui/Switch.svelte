<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked?: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }
  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <div class="grow">
    <label for={id}>{label}</label>
    {#if hint}<p id="{id}-hint" class="muted">{hint}</p>{/if}
  </div>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={hint && `${id}-hint`}
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</div>

<style>
  .switch {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2rem;
  }
  label {
    display: block;
    font-size: var(--text-sm);
    font-weight: 560;
    cursor: pointer;
  }
  p {
    font-size: var(--text-xs);
  }
  input[role='switch'] {
    appearance: none;
    width: 2.5rem;
    height: 1.5rem;
    border-radius: 1rem;
    cursor: pointer;
    background: radial-gradient(circle, var(--surface) 0.55rem, transparent 0.6rem) 0 / 1.5rem
      no-repeat var(--line-strong);
    transition: background 0.15s;
    outline-offset: 2px;
  }
  input[role='switch']:checked {
    background-color: var(--accent);
    background-position: 100%;
  }
  input:disabled {
    opacity: 0.45;
  }
</style>
