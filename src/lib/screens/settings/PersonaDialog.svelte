<script lang="ts">
  import { untrack } from 'svelte';
  import { errorMessage } from '$lib/base/text';
  import { smallPicture } from '$lib/library/small-picture';
  import { savePersona, type StoredPersona } from '$lib/library/personas';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  const { persona, onclose }: { persona: StoredPersona; onclose: () => void } = $props();
  const form = $state(untrack(() => ({ ...persona })));
  let picker: HTMLInputElement;
  let error = $state('');

  const fail = (cause: unknown): string => (error = errorMessage(cause));
  const save = (): unknown => savePersona($state.snapshot(form), persona).then(onclose, fail);

  async function takePicture(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = error = '';
    if (file) form.picture = await smallPicture(file);
  }
</script>

<Dialog title="Persona" {onclose}>
  <TextField label="Name" bind:value={form.name} autofocus />
  <div class="row">
    {#if form.picture}<img src={form.picture} alt="Your face" />{/if}
    <button class="button small" onclick={() => picker.click()}>Choose a picture</button>
    {#if form.picture}
      <button class="button small quiet" onclick={() => (form.picture = undefined)}>
        Remove it
      </button>
    {/if}
    <input
      bind:this={picker}
      type="file"
      accept="image/*"
      aria-label="Picture file"
      hidden
      onchange={() => takePicture().catch(fail)}
    />
  </div>
  <TextField label="Appearance" rows={2} bind:value={form.appearance} />
  <TextField label="Personality" rows={2} bind:value={form.personality} />
  <TextField label="Backstory" rows={4} bind:value={form.backstory} />
  {#if error}<Callout style="danger" alert>{error}</Callout>{/if}
  {#snippet footer()}
    <button class="button primary" disabled={!form.name?.trim()} onclick={save}>Save</button>
  {/snippet}
</Dialog>

<style>
  img {
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
  }
</style>
