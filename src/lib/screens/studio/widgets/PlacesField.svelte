<script lang="ts">
  import type { WidgetOf } from '$lib/engine/world/types';
  import { slug } from '$lib/base/text';
  import Picture from '$lib/components/media/Picture.svelte';
  import Columns from '../fields/Columns.svelte';
  import { whereAmI } from '../fields/here';
  import IdField from '../fields/IdField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ChoicesField from './ChoicesField.svelte';
  import type { CardProps } from '../fields/card';

  const { world, item, set }: CardProps<WidgetOf<'map'>> = $props();
  const { draft } = whereAmI();

  function spotOf(event: MouseEvent & { currentTarget: Element }): { x: number; y: number } {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const percent = (share: number): number => Math.round(100 * Math.min(1, Math.max(0, share)));
    return {
      x: percent((event.clientX - left) / width),
      y: percent((event.clientY - top) / height),
    };
  }
</script>

<ChoicesField
  noun="place"
  {world}
  items={item.places}
  blank={{ name: 'New place', x: 50, y: 50 }}
  onchange={(places) => set({ places })}
>
  {#snippet more(place, move)}
    <p class="muted small">Press the map to move it there.</p>
    <!-- A keyboard does the same with the two numbers below. -->
    <div class="map" role="presentation" onclick={(event) => move(spotOf(event))}>
      <Picture worldId={draft.id} file={item.file}><div class="blank"></div></Picture>
      <span style:left="{place.x}%" style:top="{place.y}%"></span>
    </div>
    <Columns least="7rem">
      <NumberField
        label="Across, %"
        required
        min={0}
        max={100}
        value={place.x}
        onchange={(x) => move({ x })}
      />
      <NumberField
        label="Down, %"
        required
        min={0}
        max={100}
        value={place.y}
        onchange={(y) => move({ y })}
      />
      <IdField
        label="Value when here"
        placeholder={slug(place.name)}
        value={place.id}
        onchange={(id) => move({ id })}
      />
    </Columns>
  {/snippet}
</ChoicesField>

<style>
  .map {
    position: relative;
    max-width: 19rem;
    border-radius: var(--radius);
    background: var(--sunken);
    cursor: crosshair;
  }
  .blank {
    aspect-ratio: 4 / 3;
  }
  span {
    position: absolute;
    width: 1rem;
    height: 1rem;
    border: 3px solid var(--on-accent);
    border-radius: 50%;
    background: var(--accent);
    box-shadow: var(--shadow);
    translate: -50% -50%;
  }
</style>
