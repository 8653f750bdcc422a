<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Download from '@lucide/svelte/icons/download';
  import History from '@lucide/svelte/icons/history';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MediaQuery } from 'svelte/reactivity';
  import { goto } from '$app/navigation';
  import Callout from '$lib/ui/Callout.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import { counted } from '$lib/ui/format';
  import { helpLink, newStoryLink, worldLink } from '$lib/components/links';
  import type { WorldDraft } from './draft/draft.svelte';
  import ExportDraft from './ExportDraft.svelte';
  import { downloadDraft } from './rescue';
  import Versions from './Versions.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { autosave, history } = $derived(draft);
  const [undoLabel, redoLabel] = $derived([history.latest?.label, history.next?.label]);
  const errors = $derived(draft.problems.filter(({ level }) => level === 'error').length);
  const wide = new MediaQuery('width >= 46rem');
  let dialog = $state<'versions' | 'export'>();
  const onclose = (): undefined => (dialog = undefined);
</script>

<header>
  <div class="bar">
    <a
      class="button quiet icon"
      href={worldLink(draft.id)}
      aria-label="Leave Studio"
      title="Leave Studio"
    >
      <ArrowLeft aria-hidden="true" />
    </a>
    <div class="grow">
      <h1 class="truncate">{draft.world.name || 'Untitled world'}</h1>
      <p class="muted truncate">
        {#if draft.error}Not saved{:else if !draft.isSaved}Saving…{:else}Saved{errors
            ? `, with ${counted(errors, 'error')}`
            : ''}{/if}
      </p>
    </div>
    <IconButton
      icon={Undo}
      label={undoLabel ? `Undo: ${undoLabel}` : 'Nothing to undo'}
      disabled={!undoLabel}
      onclick={() => draft.undo()}
    />
    <IconButton
      icon={Redo}
      label={redoLabel ? `Redo: ${redoLabel}` : 'Nothing to redo'}
      disabled={!redoLabel}
      onclick={() => draft.redo()}
    />
    {#if wide.current}
      <button class="button small" onclick={() => (dialog = 'export')}>
        <Download aria-hidden="true" />Export
      </button>
      <a class="button small primary" href={newStoryLink(draft.id)}>
        <Play aria-hidden="true" />Play
      </a>
    {/if}
    <Menu
      label="More for this world"
      items={[
        !wide.current && {
          label: 'Play',
          icon: Play,
          run: () => goto(newStoryLink(draft.id)),
        },
        !wide.current && { label: 'Export', icon: Download, run: () => (dialog = 'export') },
        { label: 'Versions', icon: History, run: () => (dialog = 'versions') },
        { label: 'Help', icon: CircleHelp, run: () => goto(helpLink('making-a-world')) },
      ]}
    />
  </div>
  {#if draft.error}
    <Callout style="danger" alert>
      Your latest edits are not saved. {draft.error}
      {#snippet actions()}
        <button class="button small" onclick={() => draft.flush()}>Try again</button>
        <button class="button small" onclick={() => downloadDraft(draft)}>Download a copy</button>
      {/snippet}
    </Callout>
  {:else if autosave.clashes.length}
    <Callout style="warning" alert>
      Another tab also changed {[...new Set(autosave.clashes)].join(', ')}. This tab’s edit stands,
      and the other is kept in Settings, under Storage.
      {#snippet actions()}
        <button class="button small" onclick={() => (autosave.clashes = [])}>Dismiss</button>
      {/snippet}
    </Callout>
  {/if}
  {#if dialog === 'versions'}<Versions {draft} {onclose} />{/if}
  {#if dialog === 'export'}<ExportDraft {draft} {errors} {onclose} />{/if}
</header>

<style>
  header {
    grid-area: bar;
    min-width: 0;
    padding: calc(var(--space-1) + env(safe-area-inset-top)) var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  h1 {
    font-size: 1.05rem;
    line-height: 1.35;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
