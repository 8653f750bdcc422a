<script lang="ts">
  import { page } from '$app/state';
  import Failure from '$lib/ui/Failure.svelte';
</script>

{#if page.status === 404}
  <Failure title="No such page" error="Nothing is at this address. Check the link." />
{:else}
  <Failure
    title="This page did not load"
    error="Part of the app could not be fetched. Check that you are online, then reload."
  />
{/if}
