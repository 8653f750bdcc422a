<script lang="ts">
  import type { AddOnUsers } from '$lib/library/add-ons/users';

  const { users }: { users: AddOnUsers } = $props();
  const MOST_NAMED = 8;
  const names = $derived([
    ...(users.isDefault ? ['Every new story'] : []),
    ...users.worlds.map((name) => `${name}, and all of its stories`),
    ...users.stories,
  ]);
</script>

<ul class="small" aria-label="Used by">
  {#each names.slice(0, MOST_NAMED) as name, i (i)}<li>{name}</li>{/each}
  {#if names.length > MOST_NAMED}<li>And {names.length - MOST_NAMED} more</li>{/if}
</ul>

<style>
  ul {
    margin: 0;
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
