<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { firstCondition } from '../fields/clauses';
  import ConditionField from '../fields/ConditionField.svelte';
  import OpenList from '../fields/OpenList.svelte';
  import { localTerms, worldTerms } from '../fields/terms';
  import WordsField from '../fields/WordsField.svelte';
  import type { ActionProps } from './props';

  const { world, action, change }: ActionProps = $props();
  const items = $derived(action.require ?? []);

  /** Most requirements are a price: enough of something that is spent. */
  function add(): void {
    const numbers = worldTerms(world).filter(({ field }) => field.type === 'number');
    const purse = numbers.find(({ field }) => field.spent) ?? numbers[0];
    const price = localTerms(world, { params: action.params }).find(
      ({ field, target }) => target && field.type === 'number',
    );
    const condition = purse
      ? `${purse.source} >= ${price?.source ?? 1}`
      : firstCondition(worldTerms(world));
    change({ require: [...items, { if: condition }] });
  }
</script>

<OpenList
  name="require"
  noun="requirement"
  {items}
  title={() => 'Requirement'}
  onchange={(next) => change({ require: dropIfEmpty(next) })}
>
  {#snippet form(item, replace)}
    <ConditionField
      label="This must be true"
      {world}
      value={item.if}
      onchange={(next = '') => replace({ ...item, if: next })}
    />
    <WordsField
      label="If not, the reason"
      placeholder="You cannot afford it."
      value={item.else}
      onchange={(next) => replace(patched(item, { else: next }))}
    />
  {/snippet}
</OpenList>
<div>
  <button class="button small" onclick={add}><Plus aria-hidden="true" />Add requirement</button>
</div>
