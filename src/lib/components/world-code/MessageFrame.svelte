<!-- A part of a message that has a script. It runs in the sandbox, and only while it is in view. -->
<script lang="ts" module>
  import { memo } from '$lib/base/memo';

  /** A frame that comes back into view takes the room that it had, so the story does not jump. */
  const heightsIn = memo<Play, Map<string, number>>(() => new Map());
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { textOf } from '$lib/engine/rewrites/spans';
  import { hash } from '$lib/engine/expression/dice';
  import { lookAround } from '../markup/look';
  import type { ScriptedPart } from '../markup/script-runner';
  import type { Play } from '../play/play.svelte';
  import { MessageLink } from './message-link';

  interface Props {
    play: Play;
    scripted: ScriptedPart;
    instead: Snippet<[why: string]>;
  }
  const { play, scripted, instead }: Props = $props();
  const TALLEST = 20_000;
  const FIRST_HEIGHT = 80;
  const NEAR = '200px';

  const key = $derived(`${scripted.nodeId}:${hash(textOf(scripted.page.spans))}`);
  let height = $derived(heightsIn(play).get(key) ?? FIRST_HEIGHT);
  let failure = $derived<string | undefined>(void key);
  let box = $state<HTMLElement>();
  let isInView = $state(false);
  let isUsed = $state(false);
  let run = $state(0);
  /** A form that is being filled in is not thrown away by scrolling up to read. */
  const isKept = $derived(isUsed && scripted.nodeId === play.newestMessage?.id);

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (seen) => (isInView = seen.at(-1)?.isIntersecting ?? false),
      { root: element.closest('[data-story]'), rootMargin: NEAR },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }

  function connect(frame: HTMLIFrameElement): () => void {
    const link = untrack(
      () =>
        new MessageLink(frame, {
          play,
          key,
          ...scripted,
          onresize: (to) => heightsIn(play).set(key, (height = Math.min(to, TALLEST))),
          onstale: () => run++,
          onfail: (why) => (failure = why),
        }),
    );
    const story = $derived([play.path, play.state]);
    $effect(() => void (story && untrack(() => link.sync())));
    $effect(() => link.show(lookAround(frame)));
    return () => link.close();
  }
</script>

<svelte:window
  onblur={() => setTimeout(() => (isUsed ||= Boolean(box?.contains(document.activeElement))))}
/>

{#if failure}
  {@render instead(failure)}
{:else}
  <div bind:this={box} style:height="{height}px" {@attach watch}>
    {#if isInView || isKept}
      {#key `${key}:${run}`}
        <iframe title="{play.world.name}: a part of this message" {@attach connect}></iframe>
      {/key}
    {/if}
  </div>
{/if}

<style>
  iframe {
    display: block;
    width: 100%;
    height: 100%;
    border: 0;
    /* That of the sandbox's page, or the frame would not be see-through. */
    color-scheme: dark;
  }
</style>
