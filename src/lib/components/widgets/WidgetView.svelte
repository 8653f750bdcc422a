<script lang="ts">
  import type { ShownWidget } from '$lib/engine/stage/widgets';
  import type { Play } from '../play/play.svelte';
  import Badge from './Badge.svelte';
  import Bar from './Bar.svelte';
  import Buttons from './Buttons.svelte';
  import Inventory from './Inventory.svelte';
  import PlaceMap from './PlaceMap.svelte';
  import StatePicture from './StatePicture.svelte';
  import Table from './Table.svelte';
  import Value from './Value.svelte';

  interface Props {
    play: Play;
    shown: ShownWidget;
    /** It shares a strip with the story, so it keeps low. */
    compact?: boolean;
  }
  const { play, shown, compact = false }: Props = $props();
  const { widget, label, value } = $derived(shown);
</script>

<div
  class={['widget', widget.type, { compact }]}
  role={label ? 'group' : undefined}
  aria-label={label || undefined}
>
  {#if widget.type === 'bar'}
    <Bar {play} {widget} {label} {value} />
  {:else if widget.type === 'value'}
    <Value {widget} {label} {value} />
  {:else if widget.type === 'badge'}
    <Badge {widget} {label} {value} />
  {:else}
    {#if label}<p class="eyebrow" aria-hidden="true">{label}</p>{/if}
    {#if widget.type === 'inventory'}
      <Inventory {play} {widget} {value} {compact} />
    {:else if widget.type === 'table'}
      <Table {widget} {label} {value} />
    {:else if widget.type === 'picture'}
      <StatePicture worldId={play.story.worldId} {widget} {label} {value} />
    {:else if widget.type === 'map'}
      <PlaceMap {play} {widget} {value} />
    {:else if widget.type === 'buttons'}
      <Buttons {play} {widget} />
    {/if}
  {/if}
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
