<script lang="ts">
  import SpecFields from '../fields/SpecFields.svelte';
  import type { WidgetProps } from './props';

  const { item, set }: WidgetProps<'value'> = $props();
</script>

<SpecFields
  {item}
  specs={{
    format: { is: 'words', label: 'Wording', placeholder: '{value} coins' },
    icon: { is: 'words', label: 'Emoji' },
  }}
  change={set}
/>
