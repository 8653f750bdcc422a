<!-- Holds a stored story to what the player allows its world, as that or the world changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasCode } from '$lib/engine/world/has-code';
  import { hostOf } from '$lib/engine/world/joined';
  import Callout from '$lib/ui/Callout.svelte';
  import { live } from '../live';
  import type { Play } from '../play/play.svelte';
  import { codeStateOf } from './code-state.svelte';
  import { codeAccepted, hasPersonaDetails, personaShared } from './settings';

  const props: { play: Play } = $props();
  const { play } = untrack(() => ({ ...props }));
  const code = codeStateOf(play);
  const sharing = personaShared(play.story.worldId);
  const isShared = live(sharing.get);
  const isAccepted = live(codeAccepted(play.story.worldId).get);

  $effect.pre(() => {
    const allowed = isShared.current;
    if (allowed !== undefined) untrack(() => play.session.sharePersona(allowed === true));
  });
  // The world has gained code, or a file has replaced it.
  $effect.pre(() => {
    if (isAccepted.current === false && hasCode(hostOf(play.world))) code.off = 'new';
  });
</script>

{#if isShared.current === null && hasCode(play.world) && hasPersonaDetails(play.snapshot.persona)}
  <div>
    <Callout>
      This world has code, so it and its narrator know only your persona’s name.
      {#snippet actions()}
        <button class="button small" onclick={() => sharing.set(false)}>Keep it so</button>
        <button class="button small" onclick={() => sharing.set(true)}>Share the rest</button>
      {/snippet}
    </Callout>
  </div>
{/if}

<style>
  div {
    --radius: 0;
    position: relative;
  }
</style>
