<script lang="ts">
  import SpecFields from '../fields/SpecFields.svelte';
  import type { WidgetFormProps } from './props';

  const { item, set }: WidgetFormProps<'badge'> = $props();
</script>

<SpecFields
  {item}
  specs={{
    on: { is: 'words', label: 'Words when on' },
    off: { is: 'words', label: 'Words when off' },
  }}
  change={set}
/>
