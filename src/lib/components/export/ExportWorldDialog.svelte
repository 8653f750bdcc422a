<script lang="ts">
  import { drawPng } from './draw-png';
  import ExportDialog from './ExportDialog.svelte';
  import { WORLD_CHOICES } from './world-formats';

  const { worldId, onclose }: { worldId: string; onclose: () => void } = $props();
</script>

<ExportDialog
  title="Export the world"
  formats={WORLD_CHOICES}
  make={(jobs, format) => jobs.exportWorld(worldId, format, drawPng)}
  {onclose}
/>
