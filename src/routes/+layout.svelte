<script lang="ts">
  import '$lib/ui/base.css';
  import { onMount, type Snippet } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { followKeyboard } from '$lib/components/app/keyboard';
  import { applyAppearance } from '$lib/components/app/appearance';
  import UpdateOffer from '$lib/components/app/UpdateOffer.svelte';
  import { updates } from '$lib/components/app/updates.svelte';
  import ImportAnywhere from '$lib/components/import/ImportAnywhere.svelte';
  import { followSyncSwitch } from '$lib/components/sync/follow-switch';
  import { openDatabase } from '$lib/library/open';
  import Failure from '$lib/ui/Failure.svelte';
  import { closeTopLayer } from '$lib/ui/layers';
  import Toasts from '$lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  let failure = $state.raw<unknown>();
  let isOpen = $state(false);
  openDatabase((error) => (failure = error)).then(
    () => {
      isOpen = true;
      void import('$lib/components/backup/upkeep').then(({ upkeep }) => upkeep());
      followSyncSwitch();
    },
    (error: unknown) => (failure = error),
  );

  applyAppearance();
  followKeyboard();
  // Back closes what is on top before it leaves a screen.
  beforeNavigate(({ type, delta = 0, cancel }) => {
    if (type !== 'popstate' || delta >= 0 || !closeTopLayer()) return;
    cancel();
    // After an address that was typed, the router has lost count of its way back.
    if (-delta > history.length) history.forward();
  });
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
