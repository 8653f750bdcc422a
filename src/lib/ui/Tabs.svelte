<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Each tab's words, by id. */
    tabs: Record<Id, string>;
    selected: Id;
    /** The selected tab's content. */
    children: Snippet;
  }
  let { label, tabs, selected = $bindable(), children }: Props = $props();
  const uid = $props.id();
  const ids = $derived(Object.keys(tabs) as Id[]);

  function move(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    selected = ids.at((ids.indexOf(selected) + step) % ids.length) ?? selected;
    document.getElementById(`${uid}-${selected}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each ids as id (id)}
    <button
      type="button"
      role="tab"
      id="{uid}-{id}"
      aria-selected={id === selected}
      aria-controls="{uid}-panel"
      tabindex={id === selected ? 0 : -1}
      onclick={() => (selected = id)}
      onkeydown={move}
    >
      {tabs[id]}
    </button>
  {/each}
</div>
<div role="tabpanel" id="{uid}-panel" aria-labelledby="{uid}-{selected}" tabindex="0">
  {@render children()}
</div>

<style>
  [role='tablist'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    column-gap: clamp(var(--space-3), 4vw, var(--space-4));
    box-shadow: inset 0 -1px var(--line);
  }
  button {
    min-height: 2.75rem;
    padding: 0;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--muted);
    font-size: 0.92rem;
    font-weight: 560;
    white-space: nowrap;
    outline-offset: -2px;
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
  }
  [role='tabpanel'] {
    min-width: 0;
    min-height: 0;
  }
</style>
