<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addItem } from '$lib/authoring/edit/add';
  import { itemName } from '$lib/authoring/edit/items';
  import type { Action } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import type { FormProps } from '../fields/form';

  const { draft, item, change }: FormProps<Action> = $props();

  function addBehavior(): void {
    const name = itemName(item);
    const { world, id } = addItem(draft.world, 'behavior', name, {
      when: { action: item.id },
      then: [],
    });
    draft.apply(world, `Add ${name}`);
    draft.open({ kind: 'behavior', id });
  }
</script>

<p class="muted small">
  An action is a button under the story. Behaviors say what pressing it does.
</p>
<div>
  <button class="button" onclick={addBehavior}>
    <Plus aria-hidden="true" />Make a behavior for it
  </button>
</div>
<ConditionField
  label="Shown only while"
  world={draft.world}
  value={item.if}
  onchange={(next) => change({ if: next })}
/>
<FlagField
  label="No standard button"
  hint="A widget or the world’s code runs it."
  value={item.hidden}
  onchange={(hidden) => change({ hidden })}
/>
