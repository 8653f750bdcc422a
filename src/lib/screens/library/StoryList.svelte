<script lang="ts">
  import Devices from '@lucide/svelte/icons/monitor-smartphone';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Story } from '$lib/engine/story/story';
  import { renameStory } from '$lib/library/stories/stories';
  import Menu from '$lib/ui/Menu.svelte';
  import NameDialog from '$lib/ui/NameDialog.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import { deleteStory } from '$lib/components/bin/delete';
  import StoryRow from './StoryRow.svelte';

  const { stories }: { stories: Story[] } = $props();
  let renaming = $state.raw<Story>();
  let sending = $state<string>();
  let exporting = $state<string>();
</script>

<Paged items={stories}>
  {#snippet children(shown)}
    <ul class="stack bare-list">
      {#each shown as story (story.id)}
        <StoryRow {story}>
          <Menu
            label="More for {story.name}"
            items={[
              { label: 'Rename', icon: Pencil, run: () => (renaming = story) },
              { label: 'Export', icon: Share, run: () => (exporting = story.id) },
              { label: 'Send to another device', icon: Devices, run: () => (sending = story.id) },
              { label: 'Delete', icon: Trash, danger: true, run: () => deleteStory(story) },
            ]}
          />
        </StoryRow>
      {/each}
    </ul>
  {/snippet}
</Paged>

{#if sending}
  {#await import('$lib/components/backup/SendDialog.svelte') then { default: SendDialog }}
    <SendDialog sent={{ table: 'stories', key: sending }} onclose={() => (sending = undefined)} />
  {/await}
{/if}

{#if exporting}
  {#await import('$lib/components/export/ExportStoryDialog.svelte') then { default: ExportStoryDialog }}
    <ExportStoryDialog storyId={exporting} onclose={() => (exporting = undefined)} />
  {/await}
{/if}

{#if renaming}
  {const { id, name } = $derived(renaming)}
  <NameDialog
    title="Rename the story"
    {name}
    onsave={(typed) => renameStory(id, typed)}
    onclose={() => (renaming = undefined)}
  />
{/if}
