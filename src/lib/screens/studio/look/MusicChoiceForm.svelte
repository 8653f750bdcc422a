<script lang="ts">
  import type { MusicChoice } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import Fold from '../fields/Fold.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import { countSet, type CardProps } from '../fields/card';

  const {
    world,
    item,
    set,
    options,
  }: CardProps<MusicChoice> & { options: Record<string, string> } = $props();
</script>

<SelectField label="Track" {options} value={item.track} onchange={(track) => set({ track })} />
<ConditionField
  label="Play it while"
  {world}
  value={item.if}
  onchange={(next) => set({ if: next })}
/>
<TextsField
  label="Keys in the player’s message"
  value={item.playerSays}
  onchange={(playerSays) => set({ playerSays })}
/>
<TextsField
  label="Keys in the reply"
  value={item.replySays}
  onchange={(replySays) => set({ replySays })}
/>
<Fold
  title="Priority, fade and what follows"
  count={countSet(item.wholeWords, item.priority, item.fade, item.after)}
>
  <FlagField
    label="Keys match whole words only"
    value={item.wholeWords}
    onchange={(wholeWords) => set({ wholeWords })}
  />
  <Columns>
    <NumberField
      label="Priority"
      placeholder="0"
      value={item.priority}
      onchange={(priority) => set({ priority })}
    />
    <NumberField
      label="Fade, seconds"
      placeholder="1"
      min={0}
      value={item.fade}
      onchange={(fade) => set({ fade })}
    />
    <SelectField
      label="Afterwards"
      none="The playlist"
      {options}
      value={item.after}
      onchange={(after) => set({ after })}
    />
  </Columns>
</Fold>
