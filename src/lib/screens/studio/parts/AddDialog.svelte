<script lang="ts">
  import { addItem } from '$lib/authoring/edit/add';
  import { idFor, type Kind } from '$lib/authoring/edit/items';
  import { errorMessage } from '$lib/base/text';
  import type { Question } from '$lib/engine/world/types';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import Choices from '../fields/Choices.svelte';
  import { KINDS } from './kinds';
  import { QUESTION_TYPES } from './questions';
  import { newField, SHAPES, type OfferedType } from './shapes';

  const { draft, kind, onclose }: { draft: WorldDraft; kind: Kind; onclose: () => void } = $props();
  let typed = $state('');
  const types = $derived<Record<string, { words: string; about: string }> | undefined>(
    kind === 'variable' ? SHAPES : kind === 'question' ? QUESTION_TYPES : undefined,
  );
  let type = $derived(Object.keys(types ?? {})[0] ?? '');
  let error = $state<string>();
  const name = $derived(typed.trim());

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const fields =
        kind === 'variable'
          ? newField(type as OfferedType)
          : types && QUESTION_TYPES[type as Question['type']].blank(draft.world);
      const { world, id } = addItem(draft.world, kind, name, fields);
      draft.apply(world, `Add ${name}`);
      draft.open({ kind, id });
      onclose();
    } catch (cause) {
      error = errorMessage(cause);
    }
  }
</script>

<Dialog title="New {kind}" {onclose}>
  <form class="stack" onsubmit={add}>
    <TextField
      label="Name"
      placeholder={KINDS[kind].example}
      hint={name ? `Its id will be ${idFor(draft.world, kind, name)}.` : KINDS[kind].about}
      {error}
      autocomplete="off"
      autofocus
      bind:value={typed}
    />
    {#if types}
      <Choices
        label="Type"
        options={Object.entries(types).map(([id, { words, about }]) => ({
          id,
          name: words,
          about,
        }))}
        value={type}
        onchange={(next) => (type = next)}
      />
    {/if}
    <div class="row end"><button class="button primary" disabled={!name}>Add</button></div>
  </form>
</Dialog>
