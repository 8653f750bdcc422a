<script lang="ts">
  import { BUILT_IN_FONTS } from '$lib/components/stage/theme.svelte';
  import MediaField from '../fields/MediaField.svelte';
  import type { FieldProps } from '../fields/props';
  import SelectField from '../fields/SelectField.svelte';

  const { label, placeholder, value, onchange }: FieldProps<string> = $props();
  let wantsFile = $state(false);
  const isFile = $derived(wantsFile || (value !== undefined && !BUILT_IN_FONTS.includes(value)));

  function choose(choice: string | undefined): void {
    wantsFile = choice === 'file';
    if (!wantsFile) onchange(choice);
  }
</script>

<div class="stack">
  <SelectField
    {label}
    none={placeholder}
    options={{ serif: 'Serif', sans: 'Sans serif', mono: 'Monospace', file: 'A font file' }}
    value={isFile ? 'file' : value}
    onchange={choose}
  />
  {#if isFile}
    {const file = $derived(value && BUILT_IN_FONTS.includes(value) ? undefined : value)}
    <MediaField label="{label} file" kind="font" value={file} {onchange} />
  {/if}
</div>
