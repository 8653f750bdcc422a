<script lang="ts">
  import type { Playlist } from '$lib/engine/world/types';
  import ChecksField from '../fields/ChecksField.svelte';
  import Columns from '../fields/Columns.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import type { CardProps } from '../fields/card';

  type Props = Omit<CardProps<Playlist>, 'world'> & { options: Record<string, string> };
  const { item, set, options }: Props = $props();
  const STARTS = {
    opening: 'With the opening',
    firstTurn: 'After the first reply',
    never: 'When one of its tracks is cued',
  };
</script>

<ChecksField
  label="Played when nothing else chooses the music"
  hint={item.tracks.length > 1 && !item.shuffle
    ? `In the order ticked: ${item.tracks.map((id) => options[id] ?? id).join(', ')}.`
    : undefined}
  {options}
  value={item.tracks}
  onchange={(tracks = []) => set({ tracks })}
/>
{#if item.tracks.length}
  <Columns least="12rem">
    <SelectField
      label="It starts"
      options={STARTS}
      usual="opening"
      value={item.start}
      onchange={(start) => set({ start })}
    />
    <NumberField
      label="Silence between, seconds"
      placeholder="0"
      min={0}
      value={item.gap}
      onchange={(gap) => set({ gap })}
    />
  </Columns>
  <FlagField label="Shuffle" value={item.shuffle} onchange={(shuffle) => set({ shuffle })} />
{/if}
