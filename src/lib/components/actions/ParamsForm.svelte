<!-- Asks for an action's parameters. A choice that settles the last of them is one tap. -->
<script lang="ts">
  import type { Json, JsonTable } from '$lib/base/json';
  import { offerOf } from '$lib/engine/actions/offer';
  import type { GameState } from '$lib/engine/state/game-state';
  import type { Attempt } from '$lib/engine/story/ruling';
  import type { World } from '$lib/engine/world/types';
  import Switch from '$lib/ui/Switch.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { offerWords } from './offer-words';

  interface Props {
    world: World;
    before: GameState;
    attempt: Attempt;
    /** A reading may be of something that the rules then refuse. */
    allowsRefused?: boolean;
    ondone: (attempt: Attempt) => void;
  }
  const { world, before, attempt, allowsRefused = false, ondone }: Props = $props();
  let given = $state.raw<JsonTable>({});

  const withParams = (params: JsonTable): Attempt => ({
    ...attempt,
    params: { ...attempt.params, ...params },
  });
  const offerFor = (params: JsonTable): ReturnType<typeof offerOf> =>
    offerOf(world, before, withParams(params));
  const first = $derived(offerFor({}).asks);
  // A later parameter's choices may hang on an earlier one.
  const asks = $derived(
    first.map((ask, i) => {
      const earlier = Object.entries(given).filter(
        ([id]) => first.findIndex((each) => each.id === id) < i,
      );
      return offerFor(Object.fromEntries(earlier)).asks.find(({ id }) => id === ask.id) ?? ask;
    }),
  );
  /** A switch that is left alone has an answer too. */
  const answers = $derived({
    ...Object.fromEntries(
      asks.flatMap(({ id, type, start = false, choices }) =>
        type === 'boolean' && !choices ? [[id, start]] : [],
      ),
    ),
    ...given,
  });
  const offer = $derived(offerFor(answers));
  const isOneTap = $derived(asks.length === 1 && asks[0]?.choices !== undefined);
  const isReady = $derived(!offer.asks.length && (allowsRefused || !offer.refusal));

  function give(id: string, value: Json | undefined): void {
    const { [id]: old, ...others } = given;
    given = value === undefined || value === '' ? others : { ...others, [id]: value };
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isReady) ondone(withParams(answers));
  }
</script>

<form class="stack" onsubmit={submit}>
  {#each asks as { id, name, type, min, max, start, choices } (id)}
    {#if choices}
      <fieldset class="choices">
        <legend class="eyebrow">{name}</legend>
        {#each choices as choice, i (i)}
          {const terms = $derived(offerFor({ ...given, [id]: choice.value }))}
          <button
            type="button"
            class="button"
            disabled={isOneTap && !allowsRefused && Boolean(terms.refusal)}
            aria-pressed={isOneTap ? undefined : (given[id] ?? start) === choice.value}
            onclick={() =>
              isOneTap ? ondone(withParams({ [id]: choice.value })) : give(id, choice.value)}
          >
            <span>{choice.name}</span>
            {#if isOneTap}<span class="muted small">{offerWords(terms)}</span>{/if}
          </button>
        {/each}
      </fieldset>
    {:else if type === 'boolean'}
      <Switch
        label={name}
        checked={(given[id] ?? start) === true}
        onchange={(isOn) => give(id, isOn)}
      />
    {:else}
      <TextField
        label={name}
        type={type === 'number' ? 'number' : 'text'}
        min={typeof min === 'number' ? min : undefined}
        max={typeof max === 'number' ? max : undefined}
        placeholder={start === undefined ? undefined : String(start)}
        value={String(given[id] ?? '')}
        oninput={({ currentTarget }) => give(id, currentTarget.value)}
      />
    {/if}
  {/each}
  {#if !isOneTap}
    <div class="row end">
      <p class="grow muted small" role="status">{offerWords(offer)}</p>
      <button class="button primary" disabled={!isReady}>{offer.name}</button>
    </div>
  {/if}
</form>

<style>
  .choices {
    display: grid;
    gap: var(--space-2);
  }
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }
  .choices .button {
    justify-content: space-between;
    gap: var(--space-3);
    text-align: left;
  }
  .choices .button:disabled {
    border-style: dashed;
    background: none;
    color: var(--muted);
    opacity: 1;
  }
  .choices .small {
    font-weight: 400;
    text-align: right;
  }
</style>
