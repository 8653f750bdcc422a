<!-- What belongs to the story as a whole. -->
<script lang="ts">
  import { listPersonas } from '$lib/library/personas';
  import Field from '$lib/ui/Field.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import StoryModel from './StoryModel.svelte';
  import { live } from '$lib/components/live';
  import StoryMemory from '$lib/components/memory/StoryMemory.svelte';
  import StoryRules from './StoryRules.svelte';
  import type { Play } from '$lib/components/play/play.svelte';

  const { play }: { play: Play } = $props();
  const personas = live(listPersonas);

  function rename(name: string): void {
    if (name.trim()) void play.session.change({ name: name.trim() });
  }
</script>

<fieldset class="stack" disabled={play.readOnly}>
  <TextField
    label="Story name"
    value={play.story.name}
    onchange={(event) => rename(event.currentTarget.value)}
  />
  <div>
    <Field label="Persona">
      {#snippet children(control)}
        <select
          {...control}
          value={play.story.personaId ?? ''}
          onchange={({ currentTarget }) =>
            play.session.choosePersona(
              currentTarget.value || undefined,
              personas.current?.find(({ id }) => id === currentTarget.value),
            )}
        >
          <option value="">None</option>
          {#each personas.current ?? [] as { id, name } (id)}<option value={id}>
              {name ?? id}
            </option>{/each}
        </select>
      {/snippet}
    </Field>
    <a class="button quiet small manage" href="#/settings/personas">Manage personas</a>
  </div>
  <TextField
    label="Author’s note"
    rows={2}
    hint="Sent near the end of every prompt, until you change it."
    value={play.story.note ?? ''}
    oninput={({ currentTarget }) => play.session.change({ note: currentTarget.value || undefined })}
  />
  {#await import('./StoryAddOns.svelte') then { default: StoryAddOns }}<StoryAddOns
      {play}
    />{/await}
  <StoryRules {play} />
  <StoryMemory {play} />
  <StoryModel {play} />
</fieldset>
<div>
  <button class="button small" onclick={() => (play.dialog = 'export')}>Export the story</button>
</div>

<style>
  .stack {
    --gap: var(--space-5);
  }
  .manage {
    margin: var(--space-1) -0.7em calc(-1 * var(--space-2));
    text-decoration: underline;
  }
</style>
