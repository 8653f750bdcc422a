<script lang="ts">
  import { exportStory, type Exported, type StoryFormat } from '$lib/formats/export';
  import type { LoadedStory } from '$lib/library/stories/stories';
  import ExportDialog from './ExportDialog.svelte';
  import { loadStoryToExport } from '$lib/library/export/load';

  interface Props {
    storyId: string;
    /** The story as it is in memory, when storage does not have all of it. */
    unsaved?: LoadedStory;
    onclose: () => void;
  }
  const { storyId, unsaved, onclose }: Props = $props();

  const FORMATS: { id: StoryFormat; name: string; note: string }[] = [
    {
      id: 'story',
      name: 'Taleloom story',
      note: 'Every branch and value, with its world and your persona. It plays on from where you are.',
    },
    {
      id: 'html',
      name: 'Book',
      note: 'This branch as one web page, set for reading and printing.',
    },
    { id: 'markdown', name: 'Markdown', note: 'The prose of this branch, as plain text.' },
    {
      id: 'jsonl',
      name: 'SillyTavern chat',
      note: 'This branch as JSONL, with swipes and values. It loses the world, other branches and traces.',
    },
  ];

  async function make(format: StoryFormat): Promise<Exported & { unused: string[] }> {
    const { file, assets, unused } = await loadStoryToExport(storyId, unsaved);
    return { ...exportStory(file, assets, format), unused: format === 'story' ? unused : [] };
  }
</script>

<ExportDialog title="Export the story" formats={FORMATS} {make} {onclose} />
