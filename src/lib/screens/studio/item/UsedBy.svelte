<script lang="ts">
  import type { Kind } from '$lib/authoring/edit/items';
  import { usersOf } from '$lib/authoring/edit/users';
  import type { WorldDraft } from '../draft/draft.svelte';
  import UserList from '../parts/UserList.svelte';

  const { draft, kind, id }: { draft: WorldDraft; kind: Kind; id: string } = $props();
  const users = $derived(usersOf(draft.settled, { kind, id }));
</script>

<section class="stack" aria-label="Used by">
  <h3 class="eyebrow">Used by</h3>
  {#if users.length}
    <UserList {draft} {users} />
  {:else}
    <p class="muted small">Nothing else in the world refers to this {kind}.</p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
