<!-- One row of all that can be pressed: the buttons that the world puts at hand, then its actions. -->
<script lang="ts">
  import { offeredActions } from '$lib/engine/behaviors/actions';
  import { choicesOn, widgetsAt, type ShownWidget } from '$lib/engine/stage/widgets';
  import { isJoined } from '$lib/engine/story/node';
  import ActionButton from '../actions/ActionButton.svelte';
  import type { Play } from '../play/play.svelte';
  import Widgets from '../widgets/Widgets.svelte';

  /** Code that draws the screen has its own buttons for some of the actions, or for all. */
  const { play, lists = 'all' }: { play: Play; lists?: 'all' | 'declared' | 'none' } = $props();
  const { world, state } = $derived(play);
  const isInRow = ({ widget, label }: ShownWidget): boolean => widget.type === 'buttons' && !label;
  const isListed = (id: string): boolean =>
    lists === 'all' ||
    (lists === 'declared' && Boolean(world.actions?.some((each) => each.id === id)));
  /** One more tap, from habit, would bury the ending. Words can still play on. */
  const hasJustEnded = $derived(
    play.path
      .slice(-2)
      .some(({ trace }, i, last) => trace.ending && last.slice(i + 1).every(isJoined)),
  );
  const choices = $derived([
    ...widgetsAt(world, state, 'composer')
      .filter(isInRow)
      .flatMap(({ widget }) => choicesOn(world, state, widget)),
    ...offeredActions(world, state).flatMap(({ id, name }) =>
      isListed(id) ? { name, action: id } : [],
    ),
  ]);
</script>

<Widgets {play} place="composer" where={(shown) => !isInRow(shown)} />
{#if choices.length && !hasJustEnded}
  <div class="actions" role="group" aria-label="Actions">
    {#each choices as choice, i (`${i} ${choice.name}`)}
      <ActionButton {play} name={choice.name} {choice} small />
    {/each}
  </div>
{/if}

<style>
  .actions {
    display: flex;
    gap: 0.4rem;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
  }
  .actions:not(:has(button)) {
    display: none;
  }
  /* A long name takes two lines before the row has to scroll. */
  .actions > :global(.button) {
    flex: 0 1 auto;
    min-width: 5.4rem;
    max-width: 13rem;
    min-height: 2.4rem;
    padding-inline: 0.4rem;
    border-radius: 0.8rem;
  }
  @media (width >= 40rem) {
    .actions {
      flex-wrap: wrap;
      max-height: 8.5rem;
    }
  }
</style>
