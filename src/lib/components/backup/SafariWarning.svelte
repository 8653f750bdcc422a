<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';

  // Every browser on an iPhone is Safari underneath, and says so here.
  const isAtRisk =
    navigator.vendor === 'Apple Computer, Inc.' &&
    !matchMedia('(display-mode: standalone)').matches;
</script>

{#if isAtRisk}
  <Callout style="warning">
    Safari can clear a site that you have not opened for seven days. Install Taleloom (Share, then
    Add to Home Screen or Add to Dock) to prevent that. The installed app starts empty, so move your
    stories with a backup.
  </Callout>
{/if}
