<script lang="ts">
  import { fold } from '$lib/base/text';
  import { KITS } from '$lib/formats/add-ons/kits';
  import { readShelf } from '$lib/library/worlds/shelf';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { live } from '../live';
  import type { Joiner } from './joining.svelte';

  interface Props {
    joiner: Joiner;
    hostId?: string;
    /** The ids of those that have joined. */
    joined: Set<string | undefined>;
    onclose: () => void;
  }
  const { joiner, hostId, joined, onclose }: Props = $props();
  const MOST_LISTED = 30;
  const shelf = live(readShelf);
  let query = $state('');

  const all = $derived([
    ...Object.entries(KITS).map(([id, { name, about }]) => ({ id, name, about, isKit: true })),
    ...(shelf.current ?? [])
      .filter(({ id }) => id !== hostId)
      .map(({ id, name, description }) => ({ id, name, about: description, isKit: false })),
  ]);
  const found = $derived(all.filter(({ name }) => fold(name).includes(fold(query.trim()))));
  const shelves = $derived({
    Kits: found.filter(({ isKit }) => isKit),
    'Your library': found.filter(({ isKit }) => !isKit).slice(0, MOST_LISTED),
  });
  const unlisted = $derived(found.length - Object.values(shelves).flat().length);
</script>

<Dialog title="Choose add-ons" {onclose}>
  <TextField label="Find a card, lorebook or world" type="search" bind:value={query} />
  {#each Object.entries(shelves).filter(([, items]) => items.length) as [title, items] (title)}
    <div>
      <h3 class="eyebrow">{title}</h3>
      <ul class="bare-list" aria-label={title}>
        {#each items as { id, name, about, isKit } (id)}
          <li>
            <div class="grow">
              <p class="name truncate">{name}</p>
              {#if about}<p class={['muted about', { truncate: !isKit }]}>{about}</p>{/if}
            </div>
            <button
              class={['button small', { quiet: joined.has(id) }]}
              aria-label={joined.has(id) ? `${name} is added` : `Add ${name}`}
              aria-disabled={joined.has(id) || joiner.isBusy}
              onclick={() => joined.has(id) || joiner.isBusy || joiner.add(id, name)}
            >
              {joined.has(id) ? 'Added' : 'Add'}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <p class="muted small">Nothing has that name. Import its file in the library first.</p>
  {/each}
  {#if unlisted}
    <p class="muted small">Type a name to find one of the other {unlisted.toLocaleString('en')}.</p>
  {/if}
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .name {
    font: 560 1rem/1.4 var(--serif);
  }
  .about {
    font-size: var(--text-xs);
  }
  li button {
    flex: none;
    min-width: 4.2rem;
  }
</style>
