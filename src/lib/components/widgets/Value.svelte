<script lang="ts">
  import type { WidgetProps } from './props';
  import { showValue } from '$lib/engine/state/words';
  import Reading from './Reading.svelte';

  const { sight, widget, label, value, part }: WidgetProps<'value'> = $props();
  const text = $derived(
    (widget.format ?? '{value}').split('{value}').join(showValue(value, part.field, sight.world)),
  );
</script>

<Reading {label} icon={widget.icon}>{text}</Reading>
