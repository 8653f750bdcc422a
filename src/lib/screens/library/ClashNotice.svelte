<script lang="ts">
  import { live } from '$lib/components/live';
  import { hasClashes } from '$lib/library/has-clashes';
  import Callout from '$lib/ui/Callout.svelte';

  const isWaiting = live(hasClashes);
</script>

{#if isWaiting.current}
  <Callout>
    Something was changed in two places at once. Both copies are kept until you choose.
    {#snippet actions()}<a class="button small" href="#/settings/storage">Choose</a>{/snippet}
  </Callout>
{/if}
