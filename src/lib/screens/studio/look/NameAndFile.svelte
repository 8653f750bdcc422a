<script lang="ts">
  import type { MediaKind } from '../fields/add-file';
  import MediaField from '../fields/MediaField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { CardProps } from '../fields/card';

  const {
    item,
    set,
    kind,
  }: Omit<CardProps<{ name?: string; file: string }>, 'world'> & { kind?: MediaKind } = $props();
</script>

<WordsField label="Name" value={item.name} onchange={(name = '') => set({ name })} />
<MediaField label="File" {kind} value={item.file} onchange={(file = '') => set({ file })} />
