<!-- Asks for a question, a hint or the author's note. The composer's draft is left alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isComposing } from '$lib/ui/composing';
  import type { Play } from '../play/play.svelte';
  import DockCard from './DockCard.svelte';
  import { steeringOf, type Steer } from './steering.svelte';

  const { play, kind }: { play: Play; kind: Steer } = $props();
  const steering = untrack(() => steeringOf(play));
  const touch = new MediaQuery('pointer: coarse');
  const STEERS: Record<
    Steer,
    { title: string; example: string; button: string; run?(words: string): Promise<unknown> }
  > = {
    ask: {
      title: 'Ask the narrator',
      example: 'Out of character. It costs no turn.',
      button: 'Ask',
      run: (words) => play.askAside(words),
    },
    regenerate: {
      title: 'Regenerate with a hint',
      example: 'Make him furious',
      button: 'Regenerate',
      run: (hint) => play.regenerate(hint),
    },
    continue: {
      title: 'Continue with a hint',
      example: 'Describe the room',
      button: 'Continue',
      run: (hint) => play.continue(hint),
    },
    note: {
      title: 'Author’s note',
      example: 'Sent with every turn, until you change it',
      button: 'Done',
    },
  };
  const { title, example, button, run } = $derived(STEERS[kind]);
  const words = $derived((kind === 'note' ? play.story.note : play.boxes?.[kind]) ?? '');
  const canRun = $derived(kind === 'note' ? !play.readOnly : play.isIdle && Boolean(words.trim()));

  /** A note counts as it is typed, so that the one on screen is the one that is sent. */
  function type(typed: string): void {
    if (kind === 'note') void play.session.change({ note: typed || undefined });
    else play.session.typeIn(kind, typed);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!canRun) return;
    // A hint is often tried twice, so it stays, as a question does until it is answered.
    void run?.(words.trim());
    steering.open = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') steering.open = undefined;
    else if (event.key === 'Enter' && !event.shiftKey && !touch.current) submit(event);
  }
</script>

<DockCard {title} onclose={() => (steering.open = undefined)}>
  <form onsubmit={submit}>
    <textarea
      rows="2"
      aria-label={title}
      placeholder={example}
      bind:value={() => words, type}
      {onkeydown}
      {@attach (field) =>
        void requestAnimationFrame(
          () => (
            field.focus(),
            field.setSelectionRange(kind === 'note' ? field.value.length : 0, field.value.length)
          ),
        )}></textarea>
    <button class="button primary" disabled={!canRun}>{button}</button>
  </form>
</DockCard>

<style>
  form {
    display: flex;
    align-items: flex-end;
    gap: var(--space-2);
  }
  textarea {
    resize: none;
  }
</style>
