<script lang="ts">
  import type { WidgetProps } from './props';
  import RowCards from './RowCards.svelte';

  const props: WidgetProps<'roster'> = $props();
</script>

<RowCards {...props} empty="None" />
