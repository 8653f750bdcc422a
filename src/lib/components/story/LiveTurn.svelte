<script lang="ts">
  import { findMember } from '$lib/engine/state/cast';
  import type { StoryNode } from '$lib/engine/story/node';
  import type { LiveView } from '$lib/session/core/live-reply';
  import Rulings from '../actions/Rulings.svelte';
  import Message from '../markup/Message.svelte';
  import { liveNode } from '../markup/shown';
  import Narration from '../stage/Narration.svelte';
  import { describeWhisper } from '$lib/engine/cast/whisper';
  import type { Play } from '../play/play.svelte';
  import { describeWait } from './describe-wait';
  import Said from './Said.svelte';
  import Thinking from './Thinking.svelte';

  const { play, live, press }: { play: Play; live: LiveView; press?: StoryNode } = $props();
  const rulings = $derived([...(press?.trace.rulings ?? []), ...(live.rulings ?? [])]);
  let now = $state(Date.now());
  const node = $derived(liveNode(play.path, live));
  const status = $derived(describeWait(live, now));
  const first = (wanted: string): string | undefined =>
    live.text ? live.cues.find(({ kind }) => kind === wanted)?.value : undefined;
  const cues = $derived({
    speaker: findMember(play.world, live.speaker)?.name ?? first('speaker'),
    face: first('face'),
  });

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(timer);
  });
</script>

<article class="turn stack" data-kind="reply" aria-busy="true">
  <Said
    style={play.world.theme?.messages}
    face={play.snapshot.persona?.picture}
    text={live.said}
    whisper={describeWhisper(play.world, live)}
  >
    {#snippet words(plain)}<Message {play} {node} part="player" isLive {plain} />{/snippet}
  </Said>
  {#if rulings.length}<Rulings world={play.world} {rulings} isFresh />{/if}
  <Thinking {play} {node} isLive />
  <Narration
    world={play.world}
    worldId={play.story.worldId}
    text={`${live.text}\n\n${live.closing}`.trim()}
    {cues}
  >
    <Message {play} {node} isLive />
  </Narration>
  <p class="status row muted small"><span class="pulse"></span>{status}</p>
</article>

<style>
  .turn {
    padding-bottom: var(--space-3);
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
