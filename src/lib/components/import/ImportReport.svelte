<script lang="ts">
  import { nameOf } from '$lib/formats/items/imported';
  import { whatWasKept } from './kept';
  import { baseName } from '$lib/formats/common/picked-file';
  import { Report } from '$lib/formats/common/report';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import type { ImportRow } from './import-run.svelte';
  import ReportLines from '../report/ReportLines.svelte';

  const PROBLEMS_SHOWN = 5;

  interface Props {
    rows: ImportRow[];
    /** Given when there are several things to play, each of which then has its own button. */
    onplay?: (link: string) => void;
  }
  const { rows, onplay }: Props = $props();

  const failed = $derived(rows.flatMap(({ result }) => (result.error ? result : [])));
  const imported = $derived(
    rows.flatMap(({ result: { item, path }, saved }) =>
      item && item.kind !== 'skipped' ? { item, path, ...saved } : [],
    ),
  );
  const skipped = $derived.by(() => {
    const report = new Report();
    for (const { item, path } of rows.map(({ result }) => result)) {
      if (item?.kind !== 'skipped') continue;
      for (const { what } of item.report.dropped) report.drop(what, baseName(path));
    }
    return report.dropped;
  });
</script>

<!-- The button that was pressed is gone, so the outcome takes the focus and is read out. -->
<p class="outcome muted" tabindex="-1" {@attach (element) => element.focus()}>
  {#if !rows.length}
    There was nothing to import. Pick a world, a character card, a lorebook, a chat or a rule.
  {:else}
    {imported.length ? `${counted(imported.length, 'file')} imported.` : 'Nothing was imported.'}
    {#if failed.length && imported.length}{counted(failed.length, 'file')} could not be.{/if}
  {/if}
</p>

{#each failed as { path, error }, i (i)}
  <Callout style="danger">
    <strong class="name">{path}</strong>
    {#each error.problems.slice(0, PROBLEMS_SHOWN) as { where, message }, i (i)}
      <p class="name">{where === 'the file' ? '' : `At ${where}: `}{message}</p>
    {/each}
    {#if error.problems.length > PROBLEMS_SHOWN}
      <p>And {error.problems.length - PROBLEMS_SHOWN} more.</p>
    {/if}
  </Callout>
{/each}

{#each imported as { item, path, place, play } (item)}
  <section class="card stack">
    <header class="row">
      <div class="grow name">
        <h3>{nameOf(item) ?? baseName(path)}</h3>
        <p class="muted small">{[item.format, place].filter(Boolean).join(' · ')}</p>
      </div>
      {#if play && onplay}<button class="button primary" onclick={() => onplay(play)}>
          Play
        </button>{/if}
    </header>
    <ReportLines title="Kept" lines={whatWasKept(item)} />
    <ReportLines title="Changed" lines={item.report.changed} />
    <ReportLines title="Not carried over" lines={item.report.dropped} />
  </section>
{/each}

<ReportLines title="Left out" lines={skipped} />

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
