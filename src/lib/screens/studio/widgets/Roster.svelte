<script lang="ts">
  import RowOptions from './RowOptions.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'roster'> = $props();
</script>

<RowOptions {world} {item} set={(changes) => set(changes as Partial<typeof item>)} />
