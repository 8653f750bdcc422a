<script lang="ts">
  import type { ShownWidget } from '$lib/engine/stage/widgets';
  import type { Widget } from '$lib/engine/world/types';
  import type { Play } from '../play/play.svelte';
  import { DRAWINGS, type WidgetDrawing } from './kinds';

  interface Props {
    play: Play;
    shown: ShownWidget;
    /** It shares a strip with the story, so it keeps low. */
    compact?: boolean;
    revealAll?: boolean;
  }
  const { play, shown, compact = false, revealAll = false }: Props = $props();
  const { widget, label } = $derived(shown);
  const sight = $derived({
    world: play.world,
    state: play.state,
    persona: play.snapshot.persona,
    revealAll,
  });
  const { View, isLabelled } = $derived(DRAWINGS[widget.type] as WidgetDrawing<Widget['type']>);
</script>

<div
  class={['widget', widget.type, { compact }]}
  role={label ? 'group' : undefined}
  aria-label={label || undefined}
>
  {#if label && !isLabelled}<p class="eyebrow" aria-hidden="true">{label}</p>{/if}
  <View {...shown} {play} {sight} {compact} />
</div>

<style>
  .widget {
    flex: 1 1 100%;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .eyebrow {
    margin-bottom: 0.4rem;
  }
  .compact {
    --picture-most: 7.5rem;
  }
  .compact.bar {
    flex: 1 1 8rem;
  }
  .badge,
  .compact.value {
    flex: 0 1 auto;
  }
  .compact.map {
    --picture-most: none;
    flex: 0 1 22rem;
    margin-inline: auto;
  }
</style>
