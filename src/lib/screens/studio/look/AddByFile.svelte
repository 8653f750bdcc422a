<!-- Adds an item by choosing its file, which also gives it a first name. -->
<script lang="ts">
  import { variableName } from '$lib/engine/state/targets';
  import type { MediaKind } from '../fields/add-file';
  import MediaField from '../fields/MediaField.svelte';
  import { newItemId, stemOf } from '../fields/card';

  interface Props {
    noun: string;
    kind?: MediaKind;
    others: { id: string }[];
    onadd: (item: { id: string; name: string; file: string }, label: string) => void;
  }
  const { noun, kind, others, onadd }: Props = $props();

  function add(file: string | undefined): void {
    if (!file) return;
    const id = newItemId(stemOf(file) || noun, others);
    onadd({ id, name: variableName(id), file }, `Add ${noun}`);
  }
</script>

{#key others.length}
  <MediaField label="Add a {noun}" {kind} value={undefined} onchange={add} />
{/key}
