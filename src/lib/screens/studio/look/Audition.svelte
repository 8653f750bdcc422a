<!-- Plays one track with its own settings, apart from any story. -->
<script lang="ts">
  import { newAudioContext } from '$lib/components/audio/audio-context';
  import PlayIcon from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { onDestroy } from 'svelte';
  import type { Track } from '$lib/engine/world/types';
  import { TrackLoader } from '$lib/components/audio/decode';
  import { FULL, Mixer } from '$lib/components/audio/mixer';
  import { Voice } from '$lib/components/audio/voice';

  const { worldId, track }: { worldId: string; track: Track } = $props();
  let mixer: Mixer | undefined;
  let context: AudioContext | undefined;
  let voice = $state.raw<Voice>();

  function listen(): void {
    context ??= newAudioContext();
    mixer ??= new Mixer(context, FULL);
    const loading = new TrackLoader(context, worldId).load(track);
    voice = new Voice(mixer, track, {}, loading, ({ isOver }) => {
      if (isOver) voice = undefined;
    });
  }

  $effect(() => voice?.setVolume(track.volume ?? 1));
  onDestroy(() => void context?.close());
</script>

<div>
  <button class="button" onclick={() => (voice ? voice.stop() : listen())}>
    {#if voice}<Square aria-hidden="true" />Stop{:else}<PlayIcon aria-hidden="true" />Listen{/if}
  </button>
</div>
