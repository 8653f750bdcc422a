<script lang="ts">
  import { isKind, itemsOf } from '$lib/authoring/edit/items';
  import type { SwitchTarget } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import IdField from '../fields/IdField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import { namesById } from '../fields/form';
  import type { EffectProps } from './props';

  const WORDS = {
    entry: 'An entry',
    variable: 'A variable',
    group: 'A group',
    behavior: 'A behavior',
    slot: 'A lore slot',
  };
  const { world, effect, change }: EffectProps<'switchOn'> | EffectProps<'switchOff'> = $props();
  const target = $derived('switchOn' in effect ? effect.switchOn : effect.switchOff);
  const [kind, id] = $derived(Object.entries(target)[0] ?? ['slot', '']);
  const firstOf = (each: string): string | undefined =>
    isKind(each) ? itemsOf(world, each)[0]?.id : 'slot';
  const kinds = $derived(
    Object.fromEntries(Object.entries(WORDS).filter(([each]) => firstOf(each))),
  );
  const aim = (nextKind = kind, nextId = id): void =>
    change({
      ['switchOn' in effect ? 'switchOn' : 'switchOff']: { [nextKind]: nextId } as SwitchTarget,
    });
</script>

<Columns>
  <SelectField
    label="What"
    options={kinds}
    value={kind}
    onchange={(next = kind) => aim(next, firstOf(next))}
  />
  {#if isKind(kind)}
    <SelectField
      label="Which"
      options={namesById(itemsOf(world, kind))}
      value={id}
      onchange={(next) => aim(kind, next)}
    />
  {:else}
    <IdField label="Which" required value={id} onchange={(next) => aim(kind, next)} />
  {/if}
</Columns>
