<script lang="ts">
  import { exportStoredWorlds } from '$lib/library/export/export-worlds';
  import { counted } from '$lib/ui/format';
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
  make={(format) => exportStoredWorlds(worlds, format)}
  {onclose}
/>
