<script lang="ts">
  import type { Script, World } from '$lib/engine/world/types';
  import type { PlayReport } from '$lib/authoring/auto-play/findings';
  import { requestFor } from '$lib/authoring/auto-play/request';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import Menu, { type MenuItem } from '$lib/ui/Menu.svelte';
  import { askAssistant } from '../assistant/hand-off';
  import Charts from '../charts/Charts.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { loadInPlaytest } from '../scratch/playtest-of';
  import SaveTest from '../tests/SaveTest.svelte';
  import ActionOdds from './ActionOdds.svelte';

  interface Props {
    draft: WorldDraft;
    /** As it was played. */
    world: World;
    report: PlayReport;
    isRandom: boolean;
  }
  const { draft, world, report, isRandom }: Props = $props();
  const { runs, turns, series, endings, actions, findings, unlisted } = $derived(report);
  const isStale = $derived(
    Object.keys({ ...world, ...draft.world }).some(
      (key) => key !== 'tests' && world[key as keyof World] !== draft.world[key as keyof World],
    ),
  );
  let saving = $state.raw<{ script: Script; suggested: string }>();

  const share = (count: number): string =>
    count < runs / 100 ? 'under 1%' : `${Math.round((100 * count) / runs)}%`;
  const loading = (script: Script): MenuItem => ({
    label: 'Load in the playtest',
    run: () => loadInPlaytest(draft, script),
  });
</script>

{#if isStale}
  <Callout>The world has changed since these runs. Start again to see what your edits did.</Callout>
{/if}

<section class="stack" aria-label="Findings">
  <div class="row head">
    <h3 class="grow">
      {findings.length ? counted(findings.length + unlisted, 'finding') : 'No findings'}
    </h3>
    <span class="small muted">{counted(turns, 'turn')} in {counted(runs, 'run')}</span>
  </div>
  {#if world.ui}
    <p class="small muted">
      The world’s own interface does not run here, so what only it does is missing.
    </p>
  {/if}
  <ul class="bare-list">
    {#each findings as finding, i (i)}
      {const { item, title, detail, script } = $derived(finding)}
      <li class="stack">
        <h4>{title}</h4>
        <p class="small">{detail}</p>
        <div class="row">
          <button class="button small" onclick={() => (saving = { script, suggested: title })}>
            Save as test
          </button>
          <button
            class="button small"
            onclick={() => askAssistant(draft, requestFor(finding, report, isRandom))}
          >
            Ask the assistant
          </button>
          <Menu
            small
            label="More for: {title}"
            items={[
              ...(item ? [{ label: `Open the ${item.kind}`, run: () => draft.open(item) }] : []),
              loading(script),
            ]}
          />
        </div>
      </li>
    {:else}
      <li class="small muted">
        Every value moved, every behavior fired and every entry was sent. See below whether the pace
        suits you.
      </li>
    {/each}
  </ul>
  {#if unlisted}<p class="small muted">
      {counted(unlisted, 'more is', 'more are')} not listed.
    </p>{/if}
</section>

{#if endings.length}
  <section class="stack" aria-label="Endings">
    <h3 class="head">Endings</h3>
    <ul class="bare-list">
      {#each endings as { name, runs: count, turn, script } (name)}
        <li class="row ending">
          <span class="grow name">{name}</span>
          <span class="small muted">
            {!count
              ? 'In no random run, but within reach by'
              : runs > 1
                ? `${share(count)} of runs, around`
                : 'On'} turn {turn}
          </span>
          <Menu
            small
            label="A run that ends in {name}"
            items={[
              { label: 'Save as test', run: () => (saving = { script, suggested: name }) },
              loading(script),
            ]}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if actions.length}
  <section class="stack" aria-label="Actions">
    <h3 class="head">Actions</h3>
    <ActionOdds {actions} />
  </section>
{/if}

{#if Object.keys(series).length}
  <section class="stack" aria-label="Numbers">
    <h3 class="head">Numbers</h3>
    {#if runs > 1}
      <p class="small muted">
        The line is the mean of the runs still going, and the band their lowest and highest.
      </p>
    {/if}
    <Charts {world} {series} />
  </section>
{/if}

{#if saving}<SaveTest {draft} {...saving} onclose={() => (saving = undefined)} />{/if}

<style>
  .head {
    align-items: baseline;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  li.stack {
    --gap: var(--space-1);
    padding-bottom: var(--space-4);
    overflow-wrap: anywhere;
  }
  li.stack:last-child {
    padding-bottom: 0;
  }
  li .row {
    margin-top: var(--space-1);
  }
  h4,
  .name {
    margin: 0;
    font: 560 1rem var(--serif);
  }
</style>
