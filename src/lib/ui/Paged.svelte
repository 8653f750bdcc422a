<!-- A list that may be thousands long, a page at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: Item[];
    page?: number;
    children: Snippet<[shown: Item[]]>;
  }
  const { items, page = 50, children }: Props = $props();
  let pages = $state(1);
  const left = $derived(items.length - pages * page);
</script>

{@render children(items.slice(0, pages * page))}
{#if left > 0}
  <button class="button quiet small" onclick={() => pages++}>
    Show more ({left.toLocaleString('en')} left)
  </button>
{/if}
