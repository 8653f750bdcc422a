<!-- Rows one under another, each with its fields and its buttons. -->
<script lang="ts">
  import { rowsIn, type Part } from '$lib/engine/stage/parts';
  import { faceOf } from '$lib/engine/stage/row-face';
  import { buttonsOn } from '$lib/engine/stage/widget-kinds';
  import ActionButton from '../actions/ActionButton.svelte';
  import Facts from './Facts.svelte';
  import Icon from './Icon.svelte';
  import type { WidgetProps } from './props';

  interface Props extends WidgetProps<'roster' | 'shop'> {
    empty: string;
    /** What a row costs, in place of its `price` field. */
    priceOf?: (row: Part) => string | undefined;
  }
  const { play, sight, widget, part, compact, empty, priceOf }: Props = $props();
  const AT_A_TIME = 30;
  let most = $state(AT_A_TIME);
  const rows = $derived(rowsIn(sight, part, widget.show));
  const choicesOf = $derived(buttonsOn(widget, sight, part));
</script>

{#if rows.length}
  <ul class={['bare-list', { compact }]}>
    {#each rows.slice(0, most) as row (row.path.at(-1))}
      {const {
        icon,
        description,
        count = 1,
        fields,
      } = $derived(faceOf(sight, row, widget.columns))}
      {const price = $derived(priceOf?.(row))}
      {const choices = $derived(choicesOf(row))}
      <li>
        <div class="head">
          <Icon worldId={play.story.worldId} {icon} />
          <div class="grow">
            <p class="name">
              {row.name}{#if count !== 1}<span class="count">&nbsp;×{count}</span>{/if}
            </p>
            {#if description && !compact}<p class="about muted">{description}</p>{/if}
          </div>
          {#if price}<span class="price">{price}</span>{/if}
          {#if choices.length === 1 && choices[0]}
            <ActionButton
              {play}
              name={choices[0].name}
              choice={choices[0]}
              about={row.name}
              small
            />
          {/if}
        </div>
        <Facts {sight} fields={fields.filter(({ id }) => !priceOf || id !== 'price')} />
        {#if choices.length > 1}
          <div class="row">
            {#each choices as choice, i (i)}<ActionButton
                name={choice.name}
                {play}
                {choice}
                about={row.name}
                small
              />{/each}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  {#if rows.length > most}
    <button class="button small quiet" onclick={() => (most += AT_A_TIME)}>
      Show more ({rows.length - most})
    </button>
  {/if}
{:else}
  <p class="muted small">{empty}</p>
{/if}

<style>
  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.55rem var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  /* A long refusal is cut short before the row's own words are. */
  .head > :global(.button) {
    flex: none;
    max-width: 40%;
  }
  .name {
    font: 560 0.98rem/1.3 var(--heading-font);
  }
  .count {
    color: var(--accent);
    font: 600 var(--text-sm) var(--sans);
  }
  .about {
    font-size: var(--text-xs);
    line-height: 1.35;
  }
  .price {
    flex: none;
    font: 560 0.92rem var(--heading-font);
    font-variant-numeric: tabular-nums;
  }
  .row {
    --gap: 0.35rem;
  }
  .compact {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    gap: 0.35rem;
    border: 0;
    background: none;
  }
  .compact li {
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
