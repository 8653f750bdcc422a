<script lang="ts">
  import { exportStoredWorld } from '$lib/library/export/export-worlds';
  import ExportDialog from './ExportDialog.svelte';
  import { WORLD_CHOICES } from './world-formats';

  const { worldId, onclose }: { worldId: string; onclose: () => void } = $props();
</script>

<ExportDialog
  title="Export the world"
  formats={WORLD_CHOICES}
  make={(format) => exportStoredWorld(worldId, format)}
  {onclose}
/>
