<script lang="ts">
  import { counted } from '$lib/ui/format';
  import { drawPng } from './draw-png';
  import ExportDialog from './ExportDialog.svelte';
  import { WORLD_CHOICES } from './world-formats';

  interface Props {
    worlds: { id: string; name: string }[];
    onclose: () => void;
  }
  const { worlds, onclose }: Props = $props();
</script>

<ExportDialog
  title="Export {counted(worlds.length, 'world')} in one zip"
  formats={WORLD_CHOICES}
  make={(jobs, format) => jobs.exportWorlds(worlds, format, drawPng)}
  {onclose}
/>
