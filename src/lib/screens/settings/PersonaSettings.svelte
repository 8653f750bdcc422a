<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { newId } from '$lib/base/new-id';
  import {
    deletePersona,
    listPersonas,
    savePersona,
    type StoredPersona,
  } from '$lib/library/personas';
  import Empty from '$lib/ui/Empty.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { live } from '$lib/components/live';
  import SettingRow from '$lib/ui/SettingRow.svelte';
  import PersonaDialog from './PersonaDialog.svelte';

  const personas = live(listPersonas);
  let editing = $state.raw<StoredPersona>();

  async function remove(persona: StoredPersona): Promise<void> {
    await deletePersona(persona.id);
    toast(`${persona.name} is deleted.`, {
      action: { label: 'Undo', run: () => savePersona(persona) },
    });
  }
</script>

{#snippet add()}
  <button class="button primary" onclick={() => (editing = { id: newId() })}>New persona</button>
{/snippet}

{#if personas.current?.length}
  <div class="stack">
    <p class="muted small">
      A persona is who you are in a story. Pick one in a story’s panel; a new story starts with the
      last one used.
    </p>
    <ul class="stack bare-list">
      {#each personas.current as persona (persona.id)}
        <SettingRow
          name={persona.name ?? persona.id}
          note={persona.backstory || persona.personality || persona.appearance}
        >
          <IconButton
            icon={Pencil}
            label="Edit {persona.name}"
            onclick={() => (editing = persona)}
          />
          <IconButton icon={Trash} label="Delete {persona.name}" onclick={() => remove(persona)} />
        </SettingRow>
      {/each}
    </ul>
    <div>{@render add()}</div>
  </div>
{:else if personas.current}
  <Empty
    title="Who are you?"
    text="A persona gives the narrator your name, looks and past. You can use one in any story."
  >
    {@render add()}
  </Empty>
{/if}

{#if editing}<PersonaDialog persona={editing} onclose={() => (editing = undefined)} />{/if}
