<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import { isTable } from '$lib/base/json';
  import type { AudioCue, Effect, World } from '$lib/engine/world/types';
  import IdField from '../fields/IdField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import ChangeFields from './ChangeFields.svelte';
  import { COUNT, namesById, type Specs } from '../fields/form';
  import { eventsOf, instructionsOf } from './sentences';
  import { readChange } from '$lib/engine/behaviors/effects/read-change';
  import SpecFields from '../fields/SpecFields.svelte';
  import SwitchFields from './SwitchFields.svelte';

  const {
    world,
    effect,
    onchange,
  }: { world: World; effect: Effect; onchange: (effect: Effect) => void } = $props();
  const change = (changes: object): void => onchange(patched(effect, changes));
  const tracks = $derived(namesById(world.audio?.tracks));
  const cue: Specs<AudioCue> = $derived({
    audio: { is: 'select', label: 'Track', options: { ...tracks, '*': 'Everything (to stop it)' } },
    do: {
      is: 'select',
      label: 'Do',
      usual: 'play',
      options: {
        play: 'Play',
        stop: 'Stop',
        crossfade: 'Fade over to it',
        volume: 'Set its volume',
      },
    },
    seconds: { is: 'number', min: 0, label: 'Seconds of fade' },
    volume: { is: 'number', min: 0, max: 1, label: 'Volume, from 0 to 1' },
    chain: { is: 'select', label: 'Followed by', none: 'Nothing', options: tracks },
  });
</script>

{#if 'change' in effect}
  <ChangeFields
    {world}
    item={readChange(world, effect.change)}
    onchange={(next) => change({ change: next })}
  />
{:else if 'notify' in effect}
  <WordsField label="Notice" value={effect.notify} onchange={(notify = '') => change({ notify })} />
  <SelectField
    label="Tone"
    usual="info"
    options={{ info: 'Plain', achievement: 'Achievement', warning: 'Warning', danger: 'Danger' }}
    value={effect.style}
    onchange={(style) => change({ style })}
  />
{:else if 'instruct' in effect}
  <WordsField
    label="Instruction"
    hint="It stands in every prompt from then on."
    rows={2}
    value={effect.instruct}
    onchange={(instruct = '') => change({ instruct })}
  />
  <SpecFields
    fold="How long"
    item={effect}
    specs={{
      turns: { ...COUNT, min: 1, label: 'Replies it lasts', placeholder: 'Until withdrawn' },
      id: {
        is: 'id',
        label: 'Its id',
        placeholder: 'The behavior’s',
        hint: 'It replaces an instruction with the same id.',
      },
    }}
    {change}
  />
{:else if 'removeInstruction' in effect}
  <SelectField
    label="Instruction"
    options={namesById(
      instructionsOf(world).map((id) => world.behaviors.find((each) => each.id === id) ?? { id }),
    )}
    value={effect.removeInstruction}
    onchange={(removeInstruction) => change({ removeInstruction })}
  />
{:else if 'context' in effect}
  <WordsField
    label="What the narrator is told"
    rows={2}
    value={effect.context}
    onchange={(context = '') => change({ context })}
  />
{:else if 'switchOn' in effect}
  <SwitchFields {world} target={effect.switchOn} onchange={(switchOn) => change({ switchOn })} />
{:else if 'switchOff' in effect}
  <SwitchFields {world} target={effect.switchOff} onchange={(switchOff) => change({ switchOff })} />
{:else if 'audio' in effect}
  <SpecFields item={effect} specs={cue} {change} />
{:else if 'background' in effect}
  <SelectField
    label="Background"
    options={namesById(world.backgrounds)}
    value={effect.background}
    onchange={(background) => change({ background })}
  />
{:else if 'picture' in effect}
  <SelectField
    label="Picture"
    options={namesById(world.pictures)}
    value={effect.picture}
    onchange={(picture) => change({ picture })}
  />
{:else if 'raise' in effect}
  <IdField
    label="Event"
    required
    suggestions={eventsOf(world)}
    value={effect.raise}
    onchange={(raise) => change({ raise })}
  />
  <ValueField
    label="Details"
    placeholder={'{amount: 3}'}
    accepts="table"
    value={effect.params}
    onchange={(params) => change({ params: isTable(params) ? params : undefined })}
  />
{:else if 'end' in effect}
  <WordsField label="Ending’s name" value={effect.end} onchange={(end = '') => change({ end })} />
  <WordsField
    label="Closing words"
    rows={2}
    value={effect.text}
    onchange={(text) => change({ text })}
  />
{/if}
