<script lang="ts">
  import type { Json } from '$lib/base/json';
  import type { WidgetOf } from '$lib/engine/stage/widgets';
  import { showValue } from '$lib/engine/state/words';
  import Reading from './Reading.svelte';

  const { widget, label, value }: { widget: WidgetOf<'value'>; label: string; value: Json } =
    $props();
  const text = $derived((widget.format ?? '{value}').split('{value}').join(showValue(value)));
</script>

<Reading {label} icon={widget.icon}>{text}</Reading>
