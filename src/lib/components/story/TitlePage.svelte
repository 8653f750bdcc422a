<script lang="ts">
  import OpeningChoice from './OpeningChoice.svelte';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
</script>

<div class="stack">
  <h2>{play.world.name}</h2>
  {#if play.world.author}<p class="muted small">by {play.world.author}</p>{/if}
  <hr />
  {#if play.path.length === 1}<OpeningChoice {play} />{/if}
  {#if play.path.length === 1 && play.world.questions?.length && !play.isAsking}
    <button
      class="button small quiet"
      disabled={!play.isIdle}
      onclick={() => (play.isChangingAnswers = true)}
    >
      Change your answers
    </button>
  {/if}
</div>

<style>
  div {
    align-items: center;
    padding-block: clamp(0.5rem, 5vw, 2.5rem) var(--space-3);
    text-align: center;
  }
  h2 {
    font-size: clamp(1.6rem, 6vw, 2.2rem);
    font-weight: 480;
  }
  hr {
    width: 3rem;
    margin-block: var(--space-1) var(--space-2);
    border: 0;
    border-top: 2px solid var(--accent);
  }
</style>
