<!-- The world's widgets for one place on the screen. -->
<script lang="ts">
  import { widgetsAt, type ShownWidget, type WidgetPlace } from '$lib/engine/stage/widgets';
  import type { Play } from '../play/play.svelte';
  import WidgetView from './WidgetView.svelte';

  interface Props {
    play: Play;
    place: WidgetPlace;
    where?: (shown: ShownWidget) => boolean;
    /** They are drawn in the panel, whatever their place. */
    inPanel?: boolean;
  }
  const { play, place: own, where = () => true, inPanel = false }: Props = $props();
  const widgets = $derived(widgetsAt(play.world, play.state, own).filter(where));
  const place = $derived(inPanel ? 'panel' : own);
  const LABELS = { panel: 'Game', top: 'At a glance', composer: 'At hand' };
</script>

{#if widgets.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class={[place, { lent: inPanel }]}
    role="group"
    aria-label={LABELS[own]}
    tabindex={place === 'panel' ? undefined : 0}
  >
    {#each widgets as shown, i (`${i} ${shown.widget.id}`)}
      <WidgetView {play} {shown} compact={place !== 'panel'} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }
  .panel {
    gap: var(--space-4) var(--space-2);
  }
  .lent {
    margin-bottom: var(--space-4);
  }
  .top,
  .composer {
    max-height: 28dvh;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .top {
    padding: var(--space-2) max(var(--space-4), (100% - var(--measure)) / 2) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }
  .composer {
    margin: -4px;
    padding: 4px;
  }
  /* The keyboard is open, and the story needs the room. */
  @media (height < 30rem) and (width < 40rem) {
    .top {
      display: none;
    }
  }
</style>
