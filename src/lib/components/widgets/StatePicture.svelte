<script lang="ts">
  import type { WidgetProps } from './props';
  import { printValue } from '$lib/base/json';
  import { fileFor } from '$lib/engine/stage/find-named';
  import Picture from '../media/Picture.svelte';

  const { play, widget, label, value }: WidgetProps<'picture'> = $props();
  const text = $derived(printValue(value));
  const isAddress = $derived(!widget.pictures && /^(https?:\/\/|assets\/|data:image\/)/.test(text));
  const file = $derived(fileFor(widget.pictures, text) ?? (isAddress ? text : widget.file));
</script>

<div><Picture worldId={play.story.worldId} {file} alt={label} /></div>

<style>
  div {
    border-radius: var(--radius);
  }
</style>
