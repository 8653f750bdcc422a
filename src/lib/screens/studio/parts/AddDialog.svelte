<script lang="ts">
  import { addItem } from '$lib/authoring/edit/add';
  import { idFor, type Kind } from '$lib/authoring/edit/items';
  import { newVariable } from '$lib/authoring/edit/variables';
  import { errorMessage } from '$lib/base/text';
  import { VARIABLE_TYPES } from '$lib/engine/world/schema/variable';
  import type { VariableType } from '$lib/engine/world/types';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Draft } from '../draft/draft.svelte';
  import Choices from '../fields/Choices.svelte';
  import { KINDS, TYPES } from './kinds';

  const { draft, kind, onclose }: { draft: Draft; kind: Kind; onclose: () => void } = $props();
  let typed = $state('');
  let type = $state<VariableType>('number');
  let error = $state<string>();
  const name = $derived(typed.trim());

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const fields = kind === 'variable' ? newVariable(type) : undefined;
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
    {#if kind === 'variable'}
      <Choices
        label="Type"
        options={VARIABLE_TYPES.map((id) => ({ id, ...TYPES[id] }))}
        value={type}
        onchange={(next) => (type = next)}
      />
    {/if}
    <div class="row end"><button class="button primary" disabled={!name}>Add</button></div>
  </form>
</Dialog>
