<!-- Plays a story's sound for as long as it is on screen, with mute and the volumes. -->
<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { kindOf } from '$lib/engine/stage/tracks';
  import { variableName } from '$lib/engine/state/targets';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import type { Play } from '../play/play.svelte';
  import { VOLUME_LABELS, MIXER_KINDS } from './mixer';
  import { soundOf } from './sound-of';
  import { volumes } from './volumes.svelte';

  const { play }: { play: Play } = $props();
  const id = $props.id();
  const sound = $derived(soundOf(play));
  const { muted } = $derived(volumes.current);
  let isOpen = $state(false);

  $effect(() => sound.open());
</script>

<IconButton
  icon={muted ? VolumeX : Volume2}
  label={muted ? 'Sound, muted' : 'Sound'}
  onclick={() => (isOpen = true)}
/>

{#if isOpen}
  <Dialog title="Sound" onclose={() => (isOpen = false)}>
    <Switch label="Mute" checked={muted} onchange={(on) => volumes.change({ muted: on })} />
    {#each MIXER_KINDS as kind (kind)}
      {const tracks = $derived(sound.playing.filter((track) => kindOf(track) === kind))}
      <div>
        <div class="row small">
          <label for="{id}-{kind}">{VOLUME_LABELS[kind]}</label>
          <span class="muted grow truncate">
            {tracks.map((track) => track.name ?? variableName(track.id)).join(', ')}
          </span>
          <span class="muted">{Math.round(volumes.current[kind] * 100)}%</span>
        </div>
        <input
          id="{id}-{kind}"
          type="range"
          max="1"
          step="0.05"
          value={volumes.current[kind]}
          oninput={(event) => volumes.change({ [kind]: event.currentTarget.valueAsNumber })}
        />
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  label {
    font-weight: 540;
  }
  .truncate {
    font-style: italic;
  }
  input {
    width: 100%;
    height: 2rem;
    margin: 0;
  }
</style>
