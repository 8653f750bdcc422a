<!-- Above the story: whatever stands between it and the disk. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { errorMessage } from '$lib/base/text';
  import { isDiskFull } from '$lib/library/errors';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import { askToPersist, shareAmongTabs } from './guard-story.svelte';

  const props: { play: Play } = $props();
  const play = untrack(() => props.play);
  const { session } = play;
  const { takeOver } = shareAmongTabs(play);
  askToPersist(play);

  const error = $derived(play.snapshot.saveError);
  let isExporting = $state(false);

  beforeNavigate(({ cancel, willUnload }) => {
    if (error && (willUnload || !confirm('The latest turns are not saved. Leave and lose them?')))
      cancel();
  });
</script>

{#if play.readOnly || error}
  <div>
    {#if error}
      <Callout style="danger" alert>
        {isDiskFull(error)
          ? 'This device’s storage is full'
          : `Saving failed (${errorMessage(error)})`}, so the latest turns are only on this screen.
        Export the story, or free some space and save again.
        {#snippet actions()}
          <button class="button small" onclick={() => (isExporting = true)}>
            Export the story
          </button>
          <button class="button small" onclick={() => session.saveAgain()}>Save again</button>
        {/snippet}
      </Callout>
    {:else}
      <Callout>
        This story is open in another tab. This one follows it.
        {#snippet actions()}<button class="button small" onclick={takeOver}>
            Play here instead
          </button>{/snippet}
      </Callout>
    {/if}
  </div>
{/if}

{#if isExporting}
  {#await import('$lib/components/export/ExportStoryDialog.svelte') then { default: ExportStoryDialog }}
    <ExportStoryDialog
      storyId={play.story.id}
      unsaved={{ story: session.snapshot.story, nodes: session.allNodes() }}
      onclose={() => (isExporting = false)}
    />
  {/await}
{/if}

<style>
  div {
    position: relative;
    padding: var(--space-2) var(--space-3) 0;
  }
</style>
