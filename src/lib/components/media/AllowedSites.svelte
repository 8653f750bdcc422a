<script lang="ts">
  import { live } from '../live';
  import { allowedSites, setAllowedSites } from './remote-media';

  const { worldId }: { worldId: string } = $props();
  const sites = $derived.by(() => live(allowedSites(worldId).get));
</script>

{#if sites.current?.length}
  <div class="row">
    <p class="muted small grow">This world loads media from {sites.current.join(', ')}.</p>
    <button class="button small" onclick={() => setAllowedSites(worldId, [])}>Stop loading</button>
  </div>
{/if}
