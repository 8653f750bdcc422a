<script lang="ts">
  import type { WidgetProps } from './props';
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import { isTrue } from '$lib/engine/expression/values';

  const { widget, label, value }: WidgetProps<'badge'> = $props();
  const isOn = $derived(isTrue(value));
  const words = $derived(isOn ? (widget.on ?? label) : (widget.off ?? `${label}: no`));
  const Icon = $derived(isOn ? Check : Minus);
</script>

<span class={['chip', { accent: isOn }]}><Icon size="1em" aria-hidden="true" />{words}</span>

<style>
  span {
    border: 1px dashed var(--line-strong);
    background: none;
    font-size: var(--text-sm);
  }
  .accent {
    border: 1px solid var(--accent);
    background: var(--accent-soft);
  }
</style>
