<!-- The changes on offer, and what would be wrong with the world if the ticked ones were taken. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Problem } from '$lib/engine/world/problem';
  import { checkWorld, problemsPrompt } from '$lib/authoring/assistant/check';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import ChangeRow from './ChangeRow.svelte';
  import { compile } from './compile';
  import CopyButton from './CopyButton.svelte';
  import ProblemList from './ProblemList.svelte';
  import type { Proposal } from './proposal.svelte';

  const PAGE = 60;

  interface Props {
    proposal: Proposal;
    onaccept: () => void;
    ondiscard: () => void;
    disabled?: boolean;
    /** The world came from a chat, which its problems can go back to. */
    isPasted?: boolean;
  }
  const { proposal, onaccept, ondiscard, disabled = false, isPasted = false }: Props = $props();
  const { changes, chosen } = $derived(proposal);
  const isAll = $derived(chosen.length === changes.length);
  const world = $derived(proposal.appliedTo(proposal.draft.settled));
  let shown = $state(PAGE);
  let verdict = $state.raw<{ world: object; problems: Problem[] }>();
  const isChecked = $derived(verdict?.world === world);

  $effect(() => {
    const checked = world;
    void checkWorld(checked, compile, proposal.draft.addOns.sources)
      .catch((error: unknown): Problem[] => [
        { level: 'error', where: 'the check', message: `It could not run. ${String(error)}` },
      ])
      .then((problems) => {
        if (checked === world) verdict = { world: checked, problems };
      });
  });

  function chooseAll(isChosen: boolean): void {
    for (const change of changes) proposal.choose(change, isChosen);
  }
</script>

<section class="card stack" aria-label="Proposed changes">
  <div class="row">
    <h3 class="grow">{counted(changes.length, 'change')} to review</h3>
    {#if changes.length > 1}
      <button type="button" class="button quiet small" onclick={() => chooseAll(!isAll)}>
        {isAll ? 'Untick all' : 'Tick all'}
      </button>
    {/if}
  </div>
  <ul class="bare-list">
    {#each changes.slice(0, shown) as change (change)}<ChangeRow {proposal} {change} />{/each}
  </ul>
  {#if changes.length > shown}
    <button type="button" class="button small" onclick={() => (shown += PAGE)}>
      Show more ({changes.length - shown} left)
    </button>
  {/if}
  <div role="status">
    {#if !verdict}
      <p class="muted small">Checking…</p>
    {:else if verdict.problems.length}
      {const { problems } = $derived(verdict)}
      <Callout style={problems.some(({ level }) => level === 'error') ? 'danger' : 'warning'}>
        <p>Still wrong after these changes:</p>
        <ProblemList {problems} />
      </Callout>
    {:else}
      <p class="clean small">
        <CircleCheck size="1.05rem" aria-hidden="true" />
        No problem found.
        {world.tests?.length
          ? `${counted(world.tests.length, 'test')} passed.`
          : 'It has no tests.'}
      </p>
    {/if}
  </div>
  <div class="row end decide">
    {#if isPasted && verdict?.problems.length}
      <CopyButton
        label="Copy these problems"
        text={() => problemsPrompt(verdict?.problems ?? [])}
      />
    {/if}
    <button type="button" class="button quiet" {disabled} onclick={ondiscard}>Discard</button>
    <button
      type="button"
      class="button primary"
      disabled={disabled || !isChecked || !chosen.length}
      onclick={onaccept}
    >
      {isAll ? 'Accept all' : `Accept ${chosen.length} of ${changes.length}`}
    </button>
  </div>
</section>

<style>
  ul {
    border-bottom: 1px solid var(--line);
  }
  .decide {
    position: sticky;
    bottom: 0;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
  }
  .clean {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--good);
  }
</style>
