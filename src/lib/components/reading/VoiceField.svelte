<script lang="ts">
  import { on } from 'svelte/events';
  import Field from '$lib/ui/Field.svelte';
  import { reading } from './reading.svelte';

  let voices = $state.raw(speechSynthesis.getVoices());
  $effect(() => on(speechSynthesis, 'voiceschanged', () => (voices = speechSynthesis.getVoices())));

  const GROUPS = [
    { label: 'On this device', isLocal: true, note: '' },
    {
      label: 'Online: these send the story’s text to their maker',
      isLocal: false,
      note: ' (online)',
    },
  ];
  const chosen = $derived(voices.find(({ voiceURI }) => voiceURI === reading.current.voice));
</script>

<Field
  label="Voice for reading aloud"
  hint={chosen && !chosen.localService ? 'This voice sends what it reads to its maker.' : undefined}
>
  {#snippet children(control)}
    <select
      {...control}
      value={chosen?.voiceURI ?? ''}
      onchange={({ currentTarget }) => reading.change({ voice: currentTarget.value || undefined })}
    >
      <option value="">One on this device, in the story’s language</option>
      {#each GROUPS as { label, isLocal, note } (label)}
        {const group = $derived(voices.filter(({ localService }) => localService === isLocal))}
        {#if group.length}
          <optgroup {label}>
            {#each group as { voiceURI, name }, i (i)}<option value={voiceURI}>
                {name}{note}
              </option>{/each}
          </optgroup>
        {/if}
      {/each}
    </select>
  {/snippet}
</Field>
