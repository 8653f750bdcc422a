<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Kind } from '$lib/engine/edit/items';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { counted } from '$lib/ui/format';
  import type { Draft } from '../draft.svelte';
  import AddDialog from '../item/AddDialog.svelte';
  import { KINDS } from '../item/kinds';
  import { TOOLS } from '../panels';
  import { shelvesOf } from './sections';
  import Shelf from './Shelf.svelte';

  interface Props {
    draft: Draft;
    /** The tool that has the editor's place, if one does. */
    tool?: string;
    ontool: (name: string) => void;
  }
  const { draft, tool, ontool }: Props = $props();
  let query = $state('');
  let adding = $state<Kind>();
  const selected = $derived(tool ? undefined : (draft.selected ?? { kind: 'world', id: '' }));
  const parts = $derived(
    (Object.keys(KINDS) as Kind[])
      .map((kind) => ({ kind, shelves: shelvesOf(draft.settled, kind, query) }))
      .filter(({ shelves }) => shelves.length || !query),
  );
  const found = $derived(
    parts.flatMap(({ shelves }) => shelves).reduce((sum, { items }) => sum + items.length, 0),
  );
</script>

<div class="outline stack">
  <input type="search" aria-label="Search the world" placeholder="Search" bind:value={query} />
  <p class={['muted small', { 'visually-hidden': !query }]} role="status">
    {#if query}{found ? counted(found, 'match', 'matches') : 'Nothing matches. Try fewer words.'}{/if}
  </p>
  {#if !query}
    <div class="tools row">
      <button
        class="button small"
        aria-current={selected?.kind === 'world'}
        onclick={() => draft.open({ kind: 'world', id: draft.world.id })}
      >
        <BookOpen aria-hidden="true" />World
      </button>
      {#each TOOLS as { name } (name)}
        <button class="button small" aria-current={name === tool} onclick={() => ontool(name)}>{name}</button>
      {/each}
    </div>
  {/if}
  {#each parts as { kind, shelves } (kind)}
    <section>
      <div class="head row">
        <h2 class="eyebrow grow">{KINDS[kind].title}</h2>
        <IconButton icon={Plus} label="Add {kind}" small onclick={() => (adding = kind)} />
      </div>
      {#each shelves as shelf (shelf.title)}
        <Shelf {draft} {shelf} selected={selected?.kind === kind ? selected.id : undefined} />
      {:else}
        <p class="about muted">{KINDS[kind].about}</p>
      {/each}
    </section>
  {/each}
</div>
{#if adding}<AddDialog {draft} kind={adding} onclose={() => (adding = undefined)} />{/if}

<style>
  .outline {
    padding: var(--space-3);
  }
  .tools {
    --gap: var(--space-1);
  }
  .tools button {
    flex: auto;
    border-color: var(--line);
  }
  .tools [aria-current='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .head,
  .about {
    padding-left: var(--space-2);
  }
  .about {
    font-size: var(--text-xs);
  }
</style>
