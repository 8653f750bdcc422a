<!-- Things to press: a widget's buttons, or a map's places. -->
<script lang="ts" generics="Item extends Choice">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { isTable } from '$lib/base/json';
  import type { Choice, World } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import ActionField from '../fields/ActionField.svelte';
  import Cards from '../fields/Cards.svelte';

  interface Props {
    noun: string;
    world: World;
    items: Item[];
    /** What a new one starts as. */
    blank: Item;
    onchange: (items: Item[]) => void;
    more?: Snippet<[item: Item, set: (changes: Partial<Item>) => void]>;
  }
  const { noun, world, items, blank, onchange, more }: Props = $props();
</script>

<Cards
  {noun}
  {items}
  title={({ name }) => name || 'Unnamed'}
  about={({ say, action }) => say ?? action}
  {onchange}
>
  {#snippet form(item, setItem)}
    {const set = (changes: Partial<Choice>): void => setItem(changes as Partial<Item>)}
    <WordsField label="Name" value={item.name} onchange={(name = '') => set({ name })} />
    {@render more?.(item, setItem)}
    <WordsField label="It sends the message" value={item.say} onchange={(say) => set({ say })} />
    <ActionField
      label="It runs"
      {world}
      value={item.action}
      onchange={(action) => set({ action })}
    />
    {#if item.action}
      <ValueField
        label="Parameters"
        placeholder={'{ price: 5 }'}
        accepts="table"
        value={item.params}
        onchange={(params) => set({ params: isTable(params) ? params : undefined })}
      />
    {/if}
    <ConditionField
      label="Offer it only if"
      {world}
      value={item.if}
      onchange={(next) => set({ if: next })}
    />
  {/snippet}
</Cards>
<div>
  <button class="button small" onclick={() => onchange([...items, { ...blank }])}>
    <Plus aria-hidden="true" />Add {noun}
  </button>
</div>
