<!-- Above the story: whatever stands between it and the disk. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { errorMessage } from '$lib/base/text';
  import { isDiskFull } from '$lib/library/errors';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import { putBackStory } from '$lib/library/stories/opened';
  import { watchStanding, type Standing } from '$lib/library/stories/watch-story';
  import { toast } from '$lib/ui/toasts.svelte';

  const props: { play: Play; ontakeover: () => void } = $props();
  const play = untrack(() => props.play);
  const { session } = play;
  const GONE: Record<Standing, string | undefined> = {
    live: undefined,
    binned: 'This story is in the bin. Put it back to play on.',
    'world-binned': 'This story’s world is in the bin. Put it back to play on.',
    erased: 'This story was erased, and is now only on this screen. Put it back to keep it.',
  };

  const error = $derived(play.snapshot.saveError);
  let standing = $state<Standing>('live');
  let isExporting = $state(false);

  $effect(() =>
    watchStanding(
      untrack(() => play.story.id),
      (now) => {
        standing = now;
        play.isHeld = now !== 'live';
      },
    ),
  );

  async function putBack(): Promise<void> {
    const { story, world, summaries, isWhole } = play.snapshot;
    const held = {
      story,
      world,
      nodes: session.allNodes(),
      summaries: summaries?.placed.map(({ summary }) => summary) ?? [],
    };
    try {
      await putBackStory(story.id, isWhole ? held : undefined);
      await session.saveAgain();
    } catch (cause) {
      toast(errorMessage(cause), { style: 'danger' });
    }
  }

  beforeNavigate(({ cancel, willUnload }) => {
    if (!error || standing === 'erased') return;
    if (willUnload || !confirm('The latest turns are not saved. Leave and lose them?')) cancel();
  });
</script>

{#if play.readOnly || error}
  <div>
    {#if GONE[standing]}
      <Callout style="warning" alert>
        {GONE[standing]}
        {#snippet actions()}<button class="button small" onclick={putBack}>
            Put back
          </button>{/snippet}
      </Callout>
    {:else if error}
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
        {#snippet actions()}
          <button class="button small" onclick={props.ontakeover}>Play here instead</button>
        {/snippet}
      </Callout>
    {/if}
  </div>
{/if}

{#if isExporting}
  {#await import('$lib/components/export/ExportStoryDialog.svelte') then { default: ExportStoryDialog }}
    <ExportStoryDialog
      storyId={play.story.id}
      unsaved={session.snapshot.isWhole
        ? { story: session.snapshot.story, nodes: session.allNodes() }
        : undefined}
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
