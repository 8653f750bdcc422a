<script lang="ts">
  import ChoicesField from './ChoicesField.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'buttons'> = $props();
</script>

<ChoicesField
  noun="button"
  {world}
  items={item.choices}
  blank={{ name: 'New button' }}
  onchange={(choices) => set({ choices })}
/>
