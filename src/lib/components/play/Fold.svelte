<!-- A fold of the side panel. It stays open when the panel is drawn afresh, as a sheet or beside the story. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  const opened = new SvelteSet<string>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, count, children }: { title: string; count?: number; children: Snippet } = $props();
</script>

<details
  bind:open={() => opened.has(title), (is) => (is ? opened.add(title) : opened.delete(title))}
>
  <summary>{title}{count === undefined ? '' : ` (${count.toLocaleString('en')})`}</summary>
  {#if opened.has(title)}{@render children()}{/if}
</details>
