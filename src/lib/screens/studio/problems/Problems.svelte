<script lang="ts">
  import { refName } from '$lib/authoring/parts/parts';
  import { lintWorld, type LintProblem } from '$lib/authoring/lint/lint';
  import Empty from '$lib/ui/Empty.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import FailingTests from '../tests/FailingTests.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const PAGE = 50;
  const TONES = { error: 'bad', warning: 'warn', note: '' };
  let shownCount = $state(PAGE);
  let status: HTMLElement;
  const summary = $derived(
    Object.keys(TONES)
      .map(
        (level) => [draft.problems.filter((each) => each.level === level).length, level] as const,
      )
      .flatMap(([count, level]) => (count ? counted(count, level) : []))
      .join(', '),
  );

  function mend({ where, message }: LintProblem): void {
    // The list can lag behind typing, so the fix is taken from the world as it is now.
    const { fix } =
      lintWorld(draft.joined(draft.world)).find(
        (each) => each.where === where && each.message === message,
      ) ?? {};
    if (fix) draft.apply(fix.apply(draft.world), fix.label);
    // The button goes with its problem, and would take the keyboard's place with it.
    status.focus({ preventScroll: true });
  }
</script>

<div class="stack">
  <FailingTests {draft} />
  <p
    class={['small muted', { 'visually-hidden': !summary }]}
    role="status"
    tabindex="-1"
    bind:this={status}
  >
    {summary || 'Nothing to fix'}
  </p>
  {#if summary}
    <ul class="bare-list" aria-label="Problems">
      {#each draft.problems.slice(0, shownCount) as problem, i (i)}
        {const { level, item, where, message, fix } = $derived(problem)}
        <li class="stack">
          <div class="row">
            <span class={['chip', TONES[level]]}>{level}</span>
            {#if item}
              <button class="item grow truncate" onclick={() => item && draft.open(item)}>
                {refName(draft.settled, item)} <span class="muted">{item.kind}</span>
              </button>
            {:else}
              {where}
            {/if}
          </div>
          <p class="small">{message}</p>
          {#if fix}
            <div>
              <button class="button small" onclick={() => mend(problem)}>{fix.label}</button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if draft.problems.length > shownCount}
      <button class="button quiet small" onclick={() => (shownCount += PAGE)}>Show more</button>
    {/if}
  {:else}
    <Empty
      title="No problems"
      text="Every name points at something, and nothing is out of reach. Try the playtest to see how it feels."
    />
  {/if}
</div>

<style>
  li {
    --gap: var(--space-1);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .chip {
    text-transform: capitalize;
  }
  .item {
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    font: 560 1rem var(--serif);
    text-align: left;
  }
  .item:hover {
    color: var(--accent);
  }
  .item span {
    font: var(--text-xs) var(--sans);
  }
</style>
