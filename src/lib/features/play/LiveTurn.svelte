<script lang="ts">
  import Prose from '../media/Prose.svelte';
  import type { LiveView, Play } from './play.svelte';
  import Said from './Said.svelte';
  import Thinking from './Thinking.svelte';

  const { play, live }: { play: Play; live: LiveView } = $props();
  const status = $derived.by(() => {
    if (live.wait) return `${live.wait.reason}. Trying again in ${Math.ceil(live.wait.seconds)} s`;
    if (live.phase === 'tracking') return 'Precise tracking is reading the turn';
    return live.thinking && !live.text ? 'Thinking' : 'Writing';
  });
</script>

<article class="turn stack" data-kind="reply" aria-busy="true">
  <Said text={live.said} />
  <Thinking text={live.thinking} />
  {#if live.text}<Prose text={live.text} world={play.world} />{/if}
  <p class="status row muted small"><span class="pulse"></span>{status}</p>
</article>

<style>
  .turn {
    padding-bottom: var(--space-3);
  }
  .turn > :global(.said) {
    margin-bottom: var(--space-1);
  }
  .status {
    min-height: 2rem;
  }
  .pulse {
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--accent);
    animation: pulse 0.8s ease-in-out infinite alternate;
  }
  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }
</style>
