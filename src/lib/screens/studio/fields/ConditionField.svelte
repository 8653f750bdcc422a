<!-- A condition built from menus, or written as an expression when menus cannot say it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { World } from '$lib/engine/world/types';
  import ClauseRow from './ClauseRow.svelte';
  import { newClause, readClauses, writeClauses, type Clause } from './clauses';
  import Explained from './Explained.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import { whereAmI } from './here';
  import { listEdits } from './list-edits';
  import Place from './Place.svelte';
  import type { FieldProps } from './props';
  import SelectField from './SelectField.svelte';
  import { termsInReach, worldTerms } from './terms';

  const EXAMPLE = 'gold >= 20 and place == "shop"';
  type Props = FieldProps<string> & { world: World };
  const { label, hint, value, onchange, world: own }: Props = $props();
  const here = whereAmI();
  const world = $derived(here.draft.joined(own));
  const terms = $derived(termsInReach(world, here.locals));
  const read = $derived(readClauses(world, terms, value));
  const [first] = $derived(terms);
  let isTyping = $state(
    untrack(
      () =>
        !read ||
        here.draft.unfinished.get(`${here.place}/${label}/Expression=${value ?? ''}`) !== undefined,
    ),
  );
  const edits = listEdits(
    here,
    () => ({ prefix: `${label}/`, items: read?.clauses ?? [] }),
    (clauses) => write(clauses),
  );

  function write(clauses: Clause[], joint = read?.joint ?? 'and'): void {
    onchange(writeClauses({ joint, clauses }) || undefined);
  }
</script>

<Place name={label}>
  <fieldset class="stack">
    <legend class="small">{label}</legend>
    {#if isTyping || !read}
      <Explained topic="expressions#operators">
        <ExpressionField
          label="Expression"
          placeholder={EXAMPLE}
          {world}
          {value}
          onchange={(next) => ((isTyping = true), onchange(next))}
        />
      </Explained>
      {#if read}
        <div>
          <button class="button quiet small" onclick={() => (isTyping = false)}>Use menus</button>
        </div>
      {/if}
    {:else}
      {#each read.clauses as clause, i (i)}
        <Place name={String(i)}>
          <ClauseRow
            {terms}
            hasLocals={terms.length > worldTerms(world).length}
            {clause}
            onchange={(next) => write(read.clauses.with(i, next))}
            onremove={() => edits.remove(i)}
          />
        </Place>
      {/each}
      {#if read.clauses.length > 1}
        <SelectField
          label="It takes"
          options={{ and: 'All of these', or: 'Any one of these' }}
          value={read.joint}
          onchange={(joint) => write(read.clauses, joint)}
        />
      {/if}
      <div class="row">
        {#if first}
          <button class="button small" onclick={() => write([...read.clauses, newClause(first)])}>
            <Plus aria-hidden="true" />Add condition
          </button>
        {/if}
        <button class="button quiet small" onclick={() => (isTyping = true)}>
          Write an expression
        </button>
      </div>
    {/if}
    {#if hint}<p class="muted">{hint}</p>{/if}
  </fieldset>
</Place>

<style>
  fieldset {
    --gap: var(--space-2);
  }
  legend {
    padding: 0 0 var(--space-1);
    font-weight: 560;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
