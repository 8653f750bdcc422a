<script lang="ts">
  import { inExpression } from '$lib/authoring/edit/spelling';
  import Columns from '../fields/Columns.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import Place from '../fields/Place.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import RowOptions from './RowOptions.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'shop'> = $props();
</script>

<Place locals={{ each: inExpression(item.variable) }}>
  <Columns least="11rem">
    <ExpressionField
      label="Price"
      placeholder="it.price"
      {world}
      value={item.price}
      onchange={(price) => set({ price })}
    />
    <WordsField
      label="Wording"
      placeholder={'{value} gold'}
      value={item.format}
      onchange={(format) => set({ format })}
    />
  </Columns>
</Place>
<RowOptions {world} {item} set={(changes) => set(changes as Partial<typeof item>)} />
