<!-- A short list whose items are all open, such as a behavior's effects. -->
<script lang="ts" generics="Item">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { whereAmI } from './here';
  import { listEdits } from './list-edits';
  import Place from './Place.svelte';

  interface Props {
    /** Its key in the world. */
    name: string;
    noun: string;
    items: Item[];
    title: (item: Item, at: number) => string;
    onchange: (items: Item[]) => void;
    form: Snippet<[item: Item, replace: (item: Item) => void, at: number]>;
  }

  const { name, noun, items, title, onchange, form }: Props = $props();
  const edits = listEdits(
    whereAmI(),
    () => ({ prefix: `${name} `, items }),
    (next) => onchange(next),
  );
</script>

{#each items as item, i (i)}
  <div class="card stack" role="group" aria-label={title(item, i)}>
    <div class="title row">
      <h4 class="eyebrow grow">{title(item, i)}</h4>
      {#if i}<IconButton
          icon={ArrowUp}
          label="Move up"
          small
          onclick={() => edits.move(i, i - 1)}
        />{/if}
      <IconButton icon={X} label="Remove {noun}" small onclick={() => edits.remove(i)} />
    </div>
    <Place name="{name} {i}">
      {@render form(item, (next) => onchange(items.with(i, next)), i)}
    </Place>
  </div>
{/each}

<style>
  .card {
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  .title {
    --gap: 0;
    margin: 0 calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
  }
</style>
