<script lang="ts">
  import { untrack } from 'svelte';
  import { searchStory } from '$lib/engine/memory/search';
  import { turnName, turnNumbers } from '$lib/engine/memory/turn-numbers';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Play } from '../play/play.svelte';
  import { jumpTo, readerOf } from './reader.svelte';

  const { play }: { play: Play } = $props();
  const PAGE = 30;
  let query = $state(untrack(() => readerOf(play).search?.query ?? ''));
  let most = $state(PAGE);
  const { findings, total } = $derived(searchStory(play.path, query, most));
  const turn = $derived(Number(/^(?:turn\s*)?(\d+)$/i.exec(query.trim())?.[1]));
  const numbered = $derived(play.path[turnNumbers(play.path).indexOf(turn)]);
  const status = $derived.by(() => {
    if (total) return `Found in ${counted(total, 'turn')}, newest first.`;
    return query.trim() && !numbered ? 'No turn has all of those words. Try fewer.' : '';
  });

  function submit(event: Event): void {
    event.preventDefault();
    const first = numbered ?? findings[0]?.node;
    if (first) jumpTo(play, first.id);
  }
</script>

<Dialog title="Search the story" onclose={() => (readerOf(play).search = undefined)}>
  <form onsubmit={submit}>
    <TextField
      label="Words, or a turn’s number"
      type="search"
      enterkeyhint="go"
      autofocus
      bind:value={query}
      oninput={() => (most = PAGE)}
    />
  </form>
  <p class="muted small" role="status">{status}</p>
  {#if numbered}
    <button class="button" onclick={() => jumpTo(play, numbered.id)}>Go to turn {turn}</button>
  {/if}
  <ul class="bare-list">
    {#each findings as { node, turn, before, match, after } (node.id)}
      <li>
        <button onclick={() => jumpTo(play, node.id)}>
          <span class="eyebrow">{turnName(turn)}</span>
          <span>{before}<mark>{match}</mark>{after}</span>
        </button>
      </li>
    {/each}
  </ul>
  {#if total > most}
    <button class="button quiet small" onclick={() => (most += PAGE)}>Show more</button>
  {/if}
</Dialog>

<style>
  ul {
    min-height: 35dvh;
    flex: none;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li button {
    display: grid;
    gap: var(--space-1);
    width: 100%;
    padding: var(--space-3) var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font: 0.95rem/1.5 var(--prose-font);
    text-align: start;
    overflow-wrap: anywhere;
  }
  li button:hover {
    background: var(--sunken);
  }
  mark {
    border-radius: 0.2em;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
</style>
