<script lang="ts">
  import RowOptions from './RowOptions.svelte';
  import type { WidgetProps } from './props';

  const { world, item, set }: WidgetProps<'roster'> = $props();
</script>

<RowOptions {world} {item} set={(changes) => set(changes as Partial<typeof item>)} />
