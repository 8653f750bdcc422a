<script lang="ts">
  import '$lib/ui/base.css';
  import { onMount, type Snippet } from 'svelte';
  import { applyAppearance } from '$lib/features/app/appearance';
  import UpdateOffer from '$lib/features/app/UpdateOffer.svelte';
  import { updates } from '$lib/features/app/updates.svelte';
  import Toasts from '$lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  applyAppearance();
  onMount(() => {
    updates.watch();
    if (new URLSearchParams(location.search).has('code')) {
      void import('$lib/features/connections/sign-in').then(({ finishSignIn }) => finishSignIn());
    }
  });
</script>

{@render children()}
<UpdateOffer />
<Toasts />
