<script lang="ts">
  import type { Track } from '$lib/engine/world/types';
  import { VOLUME_LABELS } from '$lib/components/audio/mixer';
  import Columns from '../fields/Columns.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import Fold from '../fields/Fold.svelte';
  import { whereAmI } from '../fields/here';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import Audition from './Audition.svelte';
  import { countSet, type CardProps } from '../fields/card';
  import NameAndFile from './NameAndFile.svelte';

  const { item, set }: Omit<CardProps<Track>, 'world'> = $props();
  const { draft } = whereAmI();
  const TIMES = [
    ['fadeIn', 'Fade in, seconds'],
    ['fadeOut', 'Fade out, seconds'],
    ['maxSeconds', 'Stop after, seconds'],
  ] as const;
</script>

<Audition worldId={draft.id} track={item} />
<NameAndFile {item} {set} kind="sound" />
<Columns>
  <SelectField
    label="Kind"
    options={VOLUME_LABELS}
    usual="music"
    value={item.kind}
    onchange={(kind) => set({ kind })}
  />
  <NumberField
    label="Volume, 0 to 1"
    placeholder="1"
    min={0}
    max={1}
    value={item.volume}
    onchange={(volume) => set({ volume })}
  />
</Columns>
<FlagField
  label="The model may cue it"
  usual
  value={item.model}
  onchange={(model) => set({ model })}
/>
{#if item.model !== false}
  <WordsField
    label="When the model should cue it"
    hint="Its cue is [audio: {item.id} play]."
    value={item.note}
    onchange={(note) => set({ note })}
  />
{/if}
<Fold
  title="Looping and fades"
  count={countSet(item.loop, item.duck, ...TIMES.map(([field]) => item[field]))}
>
  <FlagField
    label="Loop"
    usual={item.kind !== 'effect'}
    value={item.loop}
    onchange={(loop) => set({ loop })}
  />
  <FlagField
    label="Lower music and ambience while it plays"
    value={item.duck}
    onchange={(duck) => set({ duck })}
  />
  <Columns>
    {#each TIMES as [field, label] (field)}
      <NumberField
        {label}
        min={0}
        value={item[field]}
        onchange={(seconds) => set({ [field]: seconds })}
      />
    {/each}
  </Columns>
</Fold>
