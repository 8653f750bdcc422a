<!-- The answer to a question, or the suggested moves. -->
<script lang="ts">
  import type { AsideView } from '$lib/session/core/aside';
  import Prose from '../media/Prose.svelte';
  import { pin } from '../memory/commands';
  import type { Play } from '../play/play.svelte';
  import DockCard from './DockCard.svelte';

  const { play, aside }: { play: Play; aside: AsideView } = $props();
  const TITLES = { ask: 'Out of character', suggest: 'Suggestions', write: 'Write for me' };
  const { kind, words, answer, moves = [], isWriting, error } = $derived(aside);
  const { session } = $derived(play);
  const isPinned = $derived(play.story.pins?.includes(answer.trim()));
  const again = (): unknown =>
    ({
      ask: () => play.askAside(words),
      suggest: () => play.suggest(),
      write: () => play.writeForMe(),
    })[kind]();

  function choose(move: string): void {
    session.fill(move);
    session.closeAside();
  }
</script>

<DockCard title={TITLES[kind]} onclose={session.closeAside}>
  {#if kind === 'ask'}<p class="muted small question">{words}</p>{/if}
  {#if answer && kind !== 'suggest'}
    <div class="answer">
      <Prose text={answer} world={play.world} worldId={play.story.worldId} />
    </div>
  {/if}
  {#each moves as move (move)}
    <button class="button move" onclick={() => choose(move)}>{move}</button>
  {/each}
  <p class={isWriting ? 'muted small' : 'visually-hidden'} role="status">
    {isWriting ? 'Writing' : kind === 'ask' ? answer : ''}
  </p>
  {#if error}<p class="small error" role="alert">{error}</p>{/if}
  <div class="row">
    {#if !isWriting && (error || kind === 'suggest')}
      <button class="button small" onclick={again}>{error ? 'Try again' : 'Three more'}</button>
    {/if}
    {#if kind === 'ask' && !isWriting && !error}
      <button class="button small" disabled={isPinned} onclick={() => pin(play, answer)}>
        {isPinned ? 'Pinned' : 'Pin the answer'}
      </button>
    {/if}
    {#if kind === 'ask'}
      {const note = $derived(play.story.note ?? '')}
      <button
        class="button small"
        disabled={note.includes(words)}
        onclick={() => session.change({ note: `${note}\n${words}`.trim() })}
      >
        {note.includes(words) ? 'In the author’s note' : 'Keep as author’s note'}
      </button>
    {/if}
  </div>
</DockCard>

<style>
  .question {
    white-space: pre-wrap;
  }
  .answer {
    --text-prose: 1rem;
  }
  .move {
    flex: none;
    justify-content: start;
    padding-block: var(--space-2);
    font: italic 1rem/1.35 var(--prose-font);
    text-align: left;
  }
  .error {
    color: var(--bad);
  }
  .row:not(:has(button)) {
    display: none;
  }
</style>
