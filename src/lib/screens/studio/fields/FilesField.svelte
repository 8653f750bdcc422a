<!-- A picture for each of some words: a variable's values, or a speaker's moods. -->
<script lang="ts">
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { FORBIDDEN_KEYS, own, without } from '$lib/base/json';
  import MediaField from './MediaField.svelte';
  import type { FieldProps } from './props';
  import TextsField from './TextsField.svelte';

  type Props = FieldProps<Record<string, string>> & { offered?: string[] };
  const { label, placeholder, value = {}, onchange, offered }: Props = $props();
  /** Named, but with no file yet, so not in the world. */
  let named = $state<string[]>([]);
  const words = $derived(new Set([...(offered ?? []), ...Object.keys(value), ...named]));

  function choose(word: string, file: string | undefined): void {
    named = named.filter((other) => other !== word);
    onchange(dropIfEmpty(file ? { ...value, [word]: file } : without(value, word)));
  }
</script>

{#each words as word (word)}
  <MediaField
    label="For “{word}”"
    value={own(value, word)}
    onchange={(file) => choose(word, file)}
  />
{/each}
{#if !offered?.length}
  <TextsField
    {label}
    {placeholder}
    value={named}
    onchange={(next = []) => (named = next.filter((word) => !FORBIDDEN_KEYS.has(word)))}
  />
{/if}
