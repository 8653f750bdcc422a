<script lang="ts">
  import { evaluate } from '$lib/engine/expression/evaluate';
  import { rowLocals } from '$lib/engine/expression/rows';
  import { fieldsIn, type Part } from '$lib/engine/stage/parts';
  import { scopeOf } from '$lib/engine/state/scope';
  import { showValue } from '$lib/engine/state/words';
  import type { WidgetProps } from './props';
  import RowCards from './RowCards.svelte';

  const props: WidgetProps<'shop'> = $props();

  function priceOf(row: Part): string | undefined {
    const { sight, widget } = props;
    const price =
      widget.price === undefined
        ? fieldsIn(sight, row, ['price'])[0]?.value
        : evaluate(widget.price, scopeOf(sight.world, sight.state, rowLocals(row))).value;
    return price === undefined
      ? undefined
      : (widget.format ?? '{value}').split('{value}').join(showValue(price));
  }
</script>

<RowCards {...props} {priceOf} empty="Nothing for sale" />
