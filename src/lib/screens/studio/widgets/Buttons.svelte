<script lang="ts">
  import ChoicesField from './ChoicesField.svelte';
  import type { WidgetProps } from './props';

  const { world, item, set }: WidgetProps<'buttons'> = $props();
</script>

<ChoicesField
  noun="button"
  {world}
  items={item.choices}
  blank={{ name: 'New button' }}
  onchange={(choices) => set({ choices })}
/>
