<script lang="ts">
  import { soundtrackAt } from '$lib/engine/stage/soundtrack';
  import Switch from '$lib/ui/Switch.svelte';
  import { soundOf } from '$lib/components/audio/sound-of';
  import { volumes } from '$lib/components/audio/volumes.svelte';
  import type { Play } from '$lib/components/play/play.svelte';

  let { play, isOn = $bindable() }: { play: Play; isOn: boolean } = $props();
  const now = $derived(soundtrackAt(play.world, play.state, play.path));
  const names = $derived([
    ...(now.playlist ? ['the playlist'] : []),
    ...now.loops.map(({ track }) => track.name || track.id),
  ]);

  $effect(() => (isOn ? soundOf(play).open() : undefined));
</script>

<div class="card stack">
  <Switch
    label="Hear the playtest"
    hint="At its latest turn: {names.join(', ') || 'silence'}."
    bind:checked={isOn}
  />
  {#if isOn && volumes.current.muted}
    <Switch label="Mute" checked onchange={() => volumes.change({ muted: false })} />
  {/if}
</div>
