<script lang="ts">
  import { exportWorld, type Exported, type WorldFormat } from '$lib/formats/export';
  import ExportDialog from './ExportDialog.svelte';
  import { coverAsPng, loadWorldToExport } from '$lib/library/export/load';

  const { worldId, onclose }: { worldId: string; onclose: () => void } = $props();

  const FORMATS: { id: WorldFormat; name: string; note: string }[] = [
    { id: 'zip', name: 'Zip', note: 'The whole world, with the media that it uses.' },
    { id: 'yaml', name: 'YAML', note: 'One text file to read and edit, without media.' },
    {
      id: 'card',
      name: 'Character card',
      note: 'A picture that plays: the whole world here, and its text in SillyTavern. Send it as a file, as sites strip pictures.',
    },
    { id: 'yumina', name: 'Yumina JSON', note: 'As much of the world as Yumina can play.' },
  ];

  async function make(format: WorldFormat): Promise<Exported & { unused: string[] }> {
    const loaded = await loadWorldToExport(worldId);
    const picture = format === 'card' ? await coverAsPng(loaded) : undefined;
    return { ...exportWorld({ ...loaded, picture }, format), unused: loaded.unused };
  }
</script>

<ExportDialog title="Export the world" formats={FORMATS} {make} {onclose} />
