<script lang="ts">
  import '$lib/ui/base.css';
  import { onMount, type Snippet } from 'svelte';
  import { applyAppearance } from '$lib/components/app/appearance';
  import UpdateOffer from '$lib/components/app/UpdateOffer.svelte';
  import { updates } from '$lib/components/app/updates.svelte';
  import ImportAnywhere from '$lib/components/import/ImportAnywhere.svelte';
  import { upkeep } from '$lib/components/backup/upkeep';
  import { openDatabase } from '$lib/library/open';
  import Failure from '$lib/ui/Failure.svelte';
  import Toasts from '$lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  let failure = $state.raw<unknown>();
  let isOpen = $state(false);
  openDatabase((error) => (failure = error)).then(
    () => {
      isOpen = true;
      setTimeout(upkeep);
    },
    (error: unknown) => (failure = error),
  );

  applyAppearance();
  onMount(() => {
    updates.watch();
    if (new URLSearchParams(location.search).has('code')) {
      void import('$lib/components/connections/sign-in').then(({ finishSignIn }) => finishSignIn());
    }
  });
</script>

{#if failure}
  <Failure title="Your library cannot be opened" error={failure} reload />
{:else if isOpen}
  {@render children()}
  <ImportAnywhere />
{/if}
<UpdateOffer />
<Toasts />
