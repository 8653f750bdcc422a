<!-- What fills the screen under the app's own bar. -->
<script lang="ts">
  import ActionDialogs from '../actions/ActionDialogs.svelte';
  import { hasCode } from '$lib/engine/world/has-code';
  import WorldCode from '../world-code/WorldCode.svelte';
  import type { Play } from '../play/play.svelte';
  import StartForm from '../start-form/StartForm.svelte';
  import Stage from '../story/Stage.svelte';

  const { play }: { play: Play } = $props();
</script>

<ActionDialogs {play} />

{#snippet standard()}<Stage {play} />{/snippet}

{#if play.isAsking}<StartForm {play} />{:else if hasCode(play.world)}<WorldCode
    {play}
    {standard}
  />{:else}{@render standard()}{/if}
