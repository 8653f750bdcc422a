<script lang="ts">
  import { live } from '../live';
  import { allowedSites, setAllowedSites } from './remote-media';

  const { worldId, subject = 'This world' }: { worldId: string; subject?: string } = $props();
  const sites = $derived.by(() => live(allowedSites(worldId).get));
</script>

{#if sites.current?.length}
  <div class="row">
    <p class="muted small grow">{subject} loads media from {sites.current.join(', ')}.</p>
    <button class="button small" onclick={() => setAllowedSites(worldId, [])}>Stop loading</button>
  </div>
{/if}
