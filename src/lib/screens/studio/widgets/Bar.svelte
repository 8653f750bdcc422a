<script lang="ts">
  import ColorField from '../fields/ColorField.svelte';
  import Columns from '../fields/Columns.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'bar'> = $props();
</script>

<Columns least="11rem">
  <ExpressionField
    label="Full at"
    placeholder="The variable’s most"
    {world}
    value={item.max}
    onchange={(max) => set({ max })}
  />
  <ColorField label="Colour" value={item.color} onchange={(color) => set({ color })} />
</Columns>
