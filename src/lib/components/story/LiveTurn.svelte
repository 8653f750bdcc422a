<script lang="ts">
  import { parseReply } from '$lib/engine/reply/parse-reply';
  import Narration from '../stage/Narration.svelte';
  import type { LiveView, Play } from '../play/play.svelte';
  import Said from './Said.svelte';
  import Thinking from './Thinking.svelte';

  const { play, live }: { play: Play; live: LiveView } = $props();
  const status = $derived.by(() => {
    if (live.wait) return `${live.wait.reason}. Trying again in ${Math.ceil(live.wait.seconds)} s`;
    if (live.phase === 'tracking') return 'Precise tracking is reading the turn';
    return live.thinking && !live.text ? 'Thinking' : 'Writing';
  });
  const cues = $derived.by(() => {
    const raw = live.text && play.world.portraits?.length ? play.runner.live?.raw : '';
    const found = parseReply(play.world, raw ?? '', true).cues;
    const first = (wanted: string): string | undefined =>
      found.find(({ kind }) => kind === wanted)?.value;
    return { speaker: first('speaker'), face: first('face') };
  });
</script>

<article class="turn stack" data-kind="reply" aria-busy="true">
  <Said text={live.said} style={play.world.theme?.messages} />
  <Thinking text={live.thinking} />
  <Narration world={play.world} text={live.text} {cues} />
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
