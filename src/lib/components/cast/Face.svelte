<!-- A member's picture, or the first letter of their name. -->
<script lang="ts">
  import { speakerOf } from '$lib/engine/stage/scenery';
  import type { Member } from '$lib/engine/world/types';
  import Picture from '../media/Picture.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, member, size }: { play: Play; member: Member; size: string } = $props();
  const file = $derived(speakerOf(play.world, { speaker: member.name })?.file);
  const letter = $derived(
    [...member.name.replace(/^(?:the|mrs?|ms|miss|dr|sir|lady|lord)\.? /i, '')][0],
  );
</script>

<span class="face" style:--picture-height={size} aria-hidden="true">
  {#if file}<Picture worldId={play.story.worldId} {file}>{letter}</Picture>{:else}{letter}{/if}
</span>

<style>
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--picture-height);
    height: var(--picture-height);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font: 600 calc(var(--picture-height) * 0.5) / 1 var(--heading-font);
  }
</style>
