<script lang="ts">
  import { findTarget } from '$lib/engine/state/targets';
  import FilesField from '../fields/FilesField.svelte';
  import MediaField from '../fields/MediaField.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'picture'> = $props();
  const variable = $derived(findTarget(world, item.variable ?? '')?.variable);
</script>

<MediaField label="Usual picture" value={item.file} onchange={(file) => set({ file })} />
{#if item.variable}
  <FilesField
    label="Add a picture for the value"
    offered={variable?.type === 'boolean' ? ['true', 'false'] : variable?.options}
    value={item.pictures}
    onchange={(pictures) => set({ pictures })}
  />
{/if}
