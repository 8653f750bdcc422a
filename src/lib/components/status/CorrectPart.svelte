<!-- The fields for correcting a value, a record or one of its rows. -->
<script lang="ts">
  import { isContainer, printValue } from '$lib/base/json';
  import { fieldsIn, rowsIn, type Part, type Sight } from '$lib/engine/stage/parts';
  import { shownCondition } from '$lib/engine/stage/usual-widget';
  import { hasParts, hasRows } from '$lib/engine/state/fields';
  import type { Directive } from '$lib/engine/state/operation';
  import { showValue } from '$lib/engine/state/words';
  import Field from '$lib/ui/Field.svelte';
  import CorrectPart from './CorrectPart.svelte';

  interface Props {
    sight: Sight;
    part: Part;
    label: string;
    /** What is typed so far, by the path that it is for. */
    edits: Map<string, Directive>;
    hint?: string;
    error?: string;
  }
  const { sight, part, label, edits, hint, error }: Props = $props();
  const { field, value, range } = $derived(part);
  const keyOf = ({ path }: Pick<Part, 'path'>): string => JSON.stringify(path);
  const present = $derived(isContainer(value) ? JSON.stringify(value, null, 2) : printValue(value));
  const typed = $derived(printValue(edits.get(keyOf(part))?.value ?? present));
  const options = $derived(
    field?.type === 'boolean'
      ? [true, false]
      : field?.type === 'string'
        ? field.options
        : undefined,
  );
  const rows = $derived(
    field && hasRows(field) ? rowsIn(sight, part, shownCondition(sight, part)) : undefined,
  );
  let chosen = $state(0);
  const row = $derived(rows?.[chosen]);
  const isRemoved = $derived(row && edits.has(keyOf(row)));

  function edit(
    { variable, path }: Pick<Part, 'variable' | 'path'>,
    key: string,
    request?: Pick<Directive, 'op' | 'value'>,
  ): void {
    const text =
      `${[variable, ...path].join('.')}: ${request?.op} ${JSON.stringify(request?.value) ?? ''}`.trim();
    if (request) edits.set(key, { ...request, variable, path, text });
    else edits.delete(key);
  }

  const type = (text: string): void =>
    edit(part, keyOf(part), text === present ? undefined : { op: 'set', value: text });
</script>

{#if rows}
  {#if rows.length}
    <Field label={part.path.length ? label : 'Which one'}>
      {#snippet children(control)}
        <select {...control} bind:value={chosen}>
          {#each rows as { name }, i (i)}<option value={i}>{name}</option>{/each}
        </select>
      {/snippet}
    </Field>
  {/if}
  {#if row}
    {#if !isRemoved}<CorrectPart {sight} part={row} label="" {edits} />{/if}
    <label class="row small">
      <input
        type="checkbox"
        checked={isRemoved}
        onchange={() => edit(row, keyOf(row), isRemoved ? undefined : { op: 'delete' })}
      />
      Remove {row.name}
    </label>
  {/if}
  <Field label="Add one called">
    {#snippet children(control)}
      <input
        {...control}
        oninput={({ currentTarget: { value: name } }) =>
          edit(part, keyOf(part), name.trim() ? { op: 'push', value: name.trim() } : undefined)}
      />
    {/snippet}
  </Field>
{:else if field && hasParts(field)}
  {#if label && part.path.length}<p class="eyebrow">{label}</p>{/if}
  <div class="fields">
    {#each fieldsIn(sight, part).filter((inner) => inner.id !== 'id' && inner.field?.formula === undefined) as inner (keyOf(inner))}
      <div class={['stack', { wide: isContainer(inner.value) }]}>
        <CorrectPart {sight} part={inner} label={inner.name} {edits} />
      </div>
    {/each}
  </div>
{:else}
  <Field {label} {hint} {error}>
    {#snippet children(control)}
      {#if options?.length}
        <select {...control} bind:value={() => typed, type}>
          {#each options as option, i (i)}
            <option value={String(option)}>{showValue(option, field, sight.world)}</option>
          {/each}
        </select>
      {:else if isContainer(value)}
        <textarea
          {...control}
          rows={part.path.length ? 3 : 10}
          spellcheck="false"
          bind:value={() => typed, type}></textarea>
      {:else}
        <input
          {...control}
          {@attach !part.path.length &&
            ((input) => void requestAnimationFrame(() => (input.focus(), input.select())))}
          inputmode={(range.min ?? -1) >= 0 ? 'decimal' : undefined}
          bind:value={() => typed, type}
        />
      {/if}
    {/snippet}
  </Field>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-3);
  }
  .wide {
    grid-column: 1 / -1;
  }
  textarea {
    font-family: var(--mono);
  }
</style>
