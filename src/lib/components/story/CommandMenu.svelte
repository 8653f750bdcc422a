<script lang="ts">
  import type { Suggestion } from '$lib/session/commands/suggest';

  interface Props {
    id: string;
    suggestions: Suggestion[];
    active: number;
    onpick: (suggestion: Suggestion) => void;
  }
  const { id, suggestions, active, onpick }: Props = $props();

  $effect(() => document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<!-- Focus stays in the composer, which drives this list from the keyboard. -->
<div
  {id}
  role="listbox"
  aria-label="Commands"
  tabindex="0"
  onmousedown={(event) => event.preventDefault()}
>
  {#each suggestions as suggestion, i (i)}
    <button
      type="button"
      id="{id}-{i}"
      role="option"
      tabindex="-1"
      aria-selected={i === active}
      onclick={() => onpick(suggestion)}
    >
      <span class="label truncate">{suggestion.label}</span>
      <span class="muted truncate">{suggestion.note}</span>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    inset: auto 0 calc(100% + var(--space-2));
    max-height: min(19rem, 40dvh);
    overflow-y: auto;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  button {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: var(--space-4);
    width: 100%;
    min-height: var(--control);
    padding-inline: var(--space-3);
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font-size: var(--text-sm);
  }
  button:hover,
  button[aria-selected='true'] {
    background: var(--accent-soft);
  }
  .label {
    flex: none;
    max-width: 70%;
    font-weight: 560;
  }
</style>
