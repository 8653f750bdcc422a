<!-- What stands between the player and the next turn, with its fix. -->
<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
  const { worldNotices } = $derived(play.snapshot);
</script>

{#if worldNotices.length}<Callout>
    {#each worldNotices.slice(0, 4) as { text }, i (i)}<p>{text}</p>{/each}
  </Callout>{/if}
{#if play.failure}
  {const { message, retry, goOn } = $derived(play.failure)}
  <Callout style="danger" alert>
    {message}
    {#snippet actions()}
      <button class="button small" onclick={retry}>Try again</button>
      {#if goOn}<button class="button small" onclick={goOn}>Go on with no action</button>{/if}
      <button class="button small" onclick={() => (play.connecting = { resume: retry })}>
        Change model
      </button>
    {/snippet}
  </Callout>
{/if}
