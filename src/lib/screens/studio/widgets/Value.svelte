<script lang="ts">
  import SpecFields from '../fields/SpecFields.svelte';
  import type { WidgetFormProps } from './props';

  const { item, set }: WidgetFormProps<'value'> = $props();
</script>

<SpecFields
  {item}
  specs={{
    format: { is: 'words', label: 'Wording', placeholder: '{value} coins' },
    icon: { is: 'words', label: 'Emoji' },
  }}
  change={set}
/>
