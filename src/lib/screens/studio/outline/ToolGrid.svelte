<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { TOOL_PANELS } from './panels';

  const { current, onopen }: { current?: string; onopen: (name: string) => void } = $props();
</script>

<div>
  {#each [{ name: 'World', icon: BookOpen }, ...TOOL_PANELS] as { name, icon: Icon } (name)}
    <button aria-current={name === current} onclick={() => onopen(name)}>
      <Icon size="1.05rem" aria-hidden="true" />{name}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2px;
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  button {
    display: grid;
    justify-items: center;
    gap: 1px;
    padding: 0.35rem 0 0.2rem;
    border: 0;
    border-radius: 0.4rem;
    background: none;
    font-size: var(--text-xs);
    white-space: nowrap;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--surface);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
</style>
