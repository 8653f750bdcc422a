<script lang="ts">
  import type { AudioCue } from '$lib/engine/world/types';
  import { namesById, type Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'audio'> = $props();
  const tracks = $derived(namesById(world.audio?.tracks));
  const specs: Specs<AudioCue> = $derived({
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

<SpecFields item={effect} {specs} {change} />
