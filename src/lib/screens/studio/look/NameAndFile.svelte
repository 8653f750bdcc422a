<script lang="ts">
  import type { FileKind } from '../fields/add-file';
  import MediaField from '../fields/MediaField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { FormProps } from '../fields/card';

  const {
    world,
    item,
    set,
    kind,
  }: FormProps<{ name?: string; file: string }> & { kind?: FileKind } = $props();
</script>

<WordsField label="Name" value={item.name} onchange={(name = '') => set({ name })} />
<MediaField
  label="File"
  worldId={world.id}
  {kind}
  value={item.file}
  onchange={(file = '') => set({ file })}
/>
