<script lang="ts">
  import type { ImportOutcome } from '$lib/library/import/batch';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import Paged from '$lib/ui/Paged.svelte';
  import ReportLines from '../report/ReportLines.svelte';
  import { playLink } from './play-link';

  const PROBLEMS_SHOWN = 5;
  const PAGE = 20;

  interface Props {
    outcome: ImportOutcome;
    /** Given when there are several things to play, each of which then has its own button. */
    onplay?: (link: string) => void;
  }
  const { outcome, onplay }: Props = $props();
  const { imported, failed, skipped, known, left } = $derived(outcome);

  /** A long report starts with how many there are of each format. */
  const formats = $derived.by(() => {
    const names: Record<string, string[]> = {};
    for (const { format, name } of imported) (names[format] ??= []).push(name);
    return Object.entries(names).map(([what, all]) => ({ what, names: all }));
  });
</script>

<!-- The button that was pressed is gone, so the outcome takes the focus and is read out. -->
<p class="outcome muted" tabindex="-1" {@attach (element) => element.focus()}>
  {#if !(imported.length + failed.length + skipped.length + known.length + left)}
    There was nothing to import. Pick a world, a character card, a lorebook, a chat or a rule.
  {:else}
    {#if imported.length}
      {counted(imported.length, 'file')} imported.
      {#if failed.length}{counted(failed.length, 'file')} could not be.{/if}
    {:else}{known.length ? 'There was nothing new.' : 'Nothing was imported.'}{/if}
    {#if left}The import stopped with {counted(left, 'file')} to go.{/if}
  {/if}
</p>

<Paged items={failed} page={PAGE}>
  {#snippet children(shown)}
    {#each shown as { path, problems }, i (i)}
      <Callout style="danger">
        <strong class="name">{path}</strong>
        {#each problems.slice(0, PROBLEMS_SHOWN) as { where, message }, i (i)}
          <p class="name">{where === 'the file' ? '' : `At ${where}: `}{message}</p>
        {/each}
        {#if problems.length > PROBLEMS_SHOWN}
          <p>And {problems.length - PROBLEMS_SHOWN} more.</p>
        {/if}
      </Callout>
    {/each}
  {/snippet}
</Paged>

{#snippet notImported()}
  <ReportLines
    title="Already here"
    lines={known.length ? [{ what: 'Files with nothing new', names: known }] : []}
  />
  <ReportLines title="Left out" lines={skipped} />
{/snippet}

{#if imported.length > PAGE}
  <ReportLines title="Imported" lines={formats} />
  {@render notImported()}
{/if}

<Paged items={imported} page={PAGE}>
  {#snippet children(shown)}
    {#each shown as file (file)}
      {const play = $derived(playLink(file))}
      <section class="card stack">
        <header class="row">
          <div class="grow name">
            <h3>{file.name}</h3>
            <p class="muted small">{[file.format, file.place].filter(Boolean).join(' · ')}</p>
          </div>
          {#if play && onplay}<button class="button primary" onclick={() => onplay(play)}>
              Play
            </button>{/if}
        </header>
        <ReportLines title="Kept" lines={file.kept} />
        <ReportLines title="Changed" lines={file.changed} />
        <ReportLines title="Not carried over" lines={file.dropped} />
      </section>
    {/each}
  {/snippet}
</Paged>

{#if imported.length <= PAGE}{@render notImported()}{/if}

<style>
  .outcome {
    outline: none;
  }
  header {
    flex-wrap: nowrap;
    align-items: start;
  }
  .name {
    overflow-wrap: anywhere;
  }
</style>
