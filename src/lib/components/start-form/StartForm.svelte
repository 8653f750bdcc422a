<!-- The questions that a world asks before its opening. -->
<script lang="ts">
  import type { Json, JsonTable } from '$lib/base/json';
  import { answersIn } from '$lib/engine/moves/form';
  import { prepareStory } from '$lib/engine/moves/open';
  import type { Play } from '../play/play.svelte';
  import TitlePage from '../story/TitlePage.svelte';
  import ChoiceAnswer from './ChoiceAnswer.svelte';
  import PointsAnswer from './PointsAnswer.svelte';
  import RollAnswer from './RollAnswer.svelte';
  import TextAnswer from './TextAnswer.svelte';

  const { play }: { play: Play } = $props();
  const BOX = 'answers';
  const answers: JsonTable = $derived.by(() => {
    const [typed, input] = [play.boxes?.[BOX], play.path[0]?.input];
    return typed ? JSON.parse(typed) : (input?.kind === 'opening' && input.answers) || {};
  });
  const { opening } = $derived(play.state);
  const { asked } = $derived(
    prepareStory(play.session.sceneAfter(null, { world: play.world }), { opening, answers }),
  );

  const answering = (id: string) => (answer: Json) =>
    play.session.typeIn(BOX, JSON.stringify({ ...answers, [id]: answer }));

  async function begin(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid]');
    if (wrong) return wrong.focus();
    const index = play.world.openings.findIndex(({ id }) => id === opening);
    await play.session.chooseOpening(Math.max(0, index), answersIn(asked));
    play.session.typeIn(BOX);
    play.isChangingAnswers = false;
  }
</script>

<form aria-label="Before you begin" onsubmit={begin}>
  <div class="page stack">
    <TitlePage {play} />
    {#each asked as question (question.id)}
      {const onanswer = $derived(answering(question.id))}
      <fieldset disabled={!play.isIdle}>
        <legend id="question-{question.id}">{question.name}</legend>
        {#if question.description}<p class="muted small">{question.description}</p>{/if}
        {#if question.type === 'text'}
          <TextAnswer {question} {onanswer} />
        {:else if question.type === 'choice'}
          <ChoiceAnswer worldId={play.story.worldId} {question} {onanswer} />
        {:else if question.type === 'points'}
          <PointsAnswer {question} {onanswer} />
        {:else}
          <RollAnswer {question} {onanswer} />
        {/if}
      </fieldset>
    {/each}
    <button class="button primary" disabled={!play.isIdle}>Begin</button>
  </div>
</form>

<style>
  form {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .page {
    --gap: var(--space-5);
    box-sizing: content-box;
    max-width: var(--measure);
    margin-inline: auto;
    padding: var(--space-4) var(--space-4) max(var(--space-6), env(safe-area-inset-bottom));
    background: var(--sheet, transparent);
  }
  fieldset {
    display: grid;
    gap: var(--space-2);
  }
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    font: 520 1.2rem/1.3 var(--heading-font);
  }
  legend + p {
    margin-top: calc(-1 * var(--space-1));
  }
  .primary {
    align-self: center;
    width: min(100%, 20rem);
    min-height: 3rem;
    font: 560 1.1rem var(--heading-font);
  }
</style>
