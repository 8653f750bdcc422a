<script lang="ts">
  import type { User } from '$lib/authoring/edit/users';
  import type { WorldDraft } from '../draft/draft.svelte';

  const PAGE = 20;
  const { draft, users, onopen }: { draft: WorldDraft; users: User[]; onopen?: () => void } =
    $props();
  let most = $state(PAGE);

  function open({ item }: User): void {
    draft.open(item);
    onopen?.();
  }
</script>

<ul class="bare-list row">
  {#each users.slice(0, most) as user, i (i)}
    <li>
      <button class="button small" onclick={() => open(user)}>
        {user.name} <span class="muted">{user.item.kind}, {user.uses.join(' and ')} it</span>
      </button>
    </li>
  {/each}
  {#if users.length > most}
    <li>
      <button class="button small quiet" onclick={() => (most += 5 * PAGE)}>
        Show more of {users.length.toLocaleString('en')}
      </button>
    </li>
  {/if}
</ul>

<style>
  span {
    font-weight: 400;
  }
</style>
