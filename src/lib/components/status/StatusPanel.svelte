<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isContainer } from '$lib/base/json';
  import { fieldsIn, partAt } from '$lib/engine/stage/parts';
  import { usualWidget } from '$lib/engine/stage/usual-widget';
  import { hasParts, hasRows, isRecord } from '$lib/engine/state/fields';
  import Facts from '../widgets/Facts.svelte';
  import WidgetView from '../widgets/WidgetView.svelte';
  import { readWidget, variablesInWidgets } from '$lib/engine/stage/widgets';
  import { variablesShownTo, type LiveVariable } from '$lib/engine/state/access';
  import IconButton from '$lib/ui/IconButton.svelte';
  import AllowedSites from '../media/AllowedSites.svelte';
  import Widgets from '../widgets/Widgets.svelte';
  import CorrectValue from './CorrectValue.svelte';
  import { showValue } from '$lib/engine/state/words';
  import Meter from '$lib/ui/Meter.svelte';
  import Fold from '../play/Fold.svelte';
  import type { Play } from '../play/play.svelte';
  import ValueView from './ValueView.svelte';

  interface Props {
    play: Play;
    /** Studio shows every variable, hidden and switched off too. */
    revealAll?: boolean;
  }
  const { play, revealAll = false }: Props = $props();
  const shown = $derived(
    revealAll
      ? Object.entries(play.world.variables).map(([id, variable]) => ({ id, variable }))
      : variablesShownTo('player', play.world, play.state),
  );
  const drawn = $derived(revealAll ? undefined : variablesInWidgets(play.world));
  const plain = $derived(shown.filter(({ id }) => !drawn?.has(id)));
  const inWidgets = $derived(shown.filter(({ id }) => drawn?.has(id)));
  const sight = $derived({
    world: play.world,
    state: play.state,
    persona: play.snapshot.persona,
    revealAll,
  });
  let correcting = $state<string>();
</script>

{#snippet list(label: string, variables: LiveVariable[], drawsParts = true)}
  <ul class="bare-list" aria-label={label}>
    {#each variables as { id, variable } (id)}
      {const part = $derived(partAt(sight, id))}
      {const { name, value, range } = $derived(part)}
      {const field = $derived(part.field ?? variable)}
      <li>
        <div class="line">
          <span class="name" title={variable.description}>{name}</span>
          <div class={['correct', { shy: !revealAll }]}>
            {#if variable.formula === undefined}
              <IconButton
                icon={Pencil}
                small
                label="Correct {name}"
                disabled={!play.isIdle}
                onclick={() => (correcting = id)}
              />
            {/if}
          </div>
          {#if !isContainer(value)}
            <span class="value">
              {showValue(
                value,
                field,
                play.world,
              )}{#if typeof value === 'number' && range.max !== undefined}<span class="muted of">
                  &nbsp;/ {showValue(range.max)}
                </span>{/if}
            </span>
          {/if}
        </div>
        {#if typeof value === 'number' && range.max !== undefined}
          <Meter {value} min={range.min} max={range.max} />
        {:else if hasRows(field) && drawsParts}
          <WidgetView
            {play}
            {revealAll}
            shown={readWidget(play.world, play.state, usualWidget(sight, part), revealAll)}
          />
        {:else if isRecord(field) && drawsParts}
          <div class="record"><Facts {sight} fields={fieldsIn(sight, part)} /></div>
        {:else if isContainer(value) && !hasParts(field)}
          <div class="small"><ValueView {sight} {value} {field} /></div>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div class="panel stack">
  <Widgets {play} place="panel" />
  {#if plain.length}{@render list('Values', plain)}{/if}
  {#if inWidgets.length}
    <Fold title="Correct a value">
      {@render list('Values in widgets', inWidgets, false)}
    </Fold>
  {/if}
  {#if !shown.length && !play.world.widgets?.length}
    <p class="muted small">This world shows no values. Everything is in the story.</p>
  {/if}
  <AllowedSites worldId={play.story.worldId} />
</div>

{#if correcting}
  <CorrectValue {play} {sight} id={correcting} onclose={() => (correcting = undefined)} />
{/if}

<style>
  .panel {
    --gap: var(--space-4);
  }
  li {
    padding-bottom: var(--space-2);
  }
  li:has(> :global(:nth-child(2))) {
    padding-bottom: var(--space-3);
  }
  .record {
    display: grid;
    gap: 0.3rem;
    padding: 0.55rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .name {
    font-size: var(--text-sm);
    font-weight: 540;
    flex: none;
    max-width: 55%;
    overflow-wrap: anywhere;
  }
  .value {
    min-width: 0;
    font: 560 1rem var(--heading-font);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .of {
    font: var(--text-xs) var(--sans);
  }
  .correct {
    flex: 1 0 auto;
    min-height: 2rem;
    display: flex;
    align-items: center;
    font-size: 0.8rem;
  }
  @media (hover: hover) {
    li:not(:hover, :focus-within) .shy {
      opacity: 0;
    }
  }
</style>
