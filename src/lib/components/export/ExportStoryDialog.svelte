<script lang="ts">
  import type { StoryFormat } from '$lib/formats/export';
  import type { LoadedStory } from '$lib/library/stories/stories';
  import ExportDialog from './ExportDialog.svelte';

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
</script>

<ExportDialog
  title="Export the story"
  formats={FORMATS}
  make={(jobs, format) => jobs.exportStory(storyId, format, unsaved)}
  {onclose}
/>
