<!-- In the order in which the engine goes through it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addItem } from '$lib/authoring/edit/add';
  import { itemName } from '$lib/authoring/edit/items';
  import type { Action } from '$lib/engine/world/types';
  import EffectList from '../effects/EffectList.svelte';
  import { countSet } from '../fields/card';
  import ConditionField from '../fields/ConditionField.svelte';
  import Explained from '../fields/Explained.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import Fold from '../fields/Fold.svelte';
  import type { FormProps } from '../fields/form';
  import { setPlace } from '../fields/here';
  import Section from '../fields/Section.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import CheckFields from './CheckFields.svelte';
  import Params from './Params.svelte';
  import Requirements from './Requirements.svelte';

  const { draft, item, change }: FormProps<Action> = $props();
  const { world } = $derived(draft);
  setPlace(
    () => undefined,
    () => ({ params: item.params }),
  );

  function addBehavior(): void {
    const name = itemName(item);
    const added = addItem(world, 'behavior', name, { when: { action: item.id }, then: [] });
    draft.apply(added.world, `Add ${name}`);
    draft.open({ kind: 'behavior', id: added.id });
  }
</script>

<Explained topic="actions#in-words">
  <WordsField
    label="What it means"
    placeholder="The player buys something from the smith."
    hint={item.means
      ? 'The player can do it in their own words, or with its button.'
      : 'Say it in a sentence, and the player can do it in their own words too.'}
    rows={2}
    value={item.means}
    onchange={(means) => change({ means })}
  />
</Explained>
<Section title="Asks" topic="actions#parameters"><Params {world} action={item} {change} /></Section>
<Section title="Needs" topic="actions#what-an-action-has">
  <Requirements {world} action={item} {change} />
</Section>
<Section title="Then" topic="actions#prices">
  <EffectList {world} name="then" effects={item.then} onchange={(then) => change({ then })} />
</Section>
<CheckFields {world} action={item} {change} />
<Fold title="When it is offered" topic="actions#buttons" count={countSet(item.if, item.hidden)}>
  <ConditionField
    label="Shown only while"
    {world}
    value={item.if}
    onchange={(next) => change({ if: next })}
  />
  <FlagField
    label="No standard button"
    hint="Words, a widget or the world’s code runs it."
    value={item.hidden}
    onchange={(hidden) => change({ hidden })}
  />
  <div>
    <button class="button small" onclick={addBehavior}>
      <Plus aria-hidden="true" />Make a behavior that follows it
    </button>
  </div>
</Fold>
