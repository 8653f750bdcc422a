<!-- The form of whatever is selected, between its problems and what uses it. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { patched } from '$lib/authoring/edit/fields';
  import {
    findItem,
    isKind,
    itemName,
    replaceItem,
    type Item,
    type Kind,
  } from '$lib/authoring/edit/items';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { setPlace } from '../fields/here';
  import ActionForm from '../action/ActionForm.svelte';
  import BehaviorForm from '../forms/BehaviorForm.svelte';
  import EntryForm from '../forms/EntryForm.svelte';
  import type { FormProps } from '../fields/form';
  import GroupForm from '../forms/GroupForm.svelte';
  import MemberForm from '../forms/MemberForm.svelte';
  import OpeningForm from '../forms/OpeningForm.svelte';
  import VariableForm from '../variable/VariableForm.svelte';
  import WorldForm from '../forms/WorldForm.svelte';
  import QuestionForm from '../question/QuestionForm.svelte';
  import ItemHeader from './ItemHeader.svelte';
  import ItemProblems from './ItemProblems.svelte';
  import { keepFocus } from './keep-focus';
  import UsedBy from './UsedBy.svelte';

  const FORMS = {
    opening: OpeningForm,
    entry: EntryForm,
    member: MemberForm,
    group: GroupForm,
    variable: VariableForm,
    behavior: BehaviorForm,
    action: ActionForm,
    question: QuestionForm,
  } satisfies Record<Kind, unknown>;

  const { draft }: { draft: WorldDraft } = $props();
  const kind = $derived(
    draft.selected && isKind(draft.selected.kind) ? draft.selected.kind : undefined,
  );
  const item = $derived(kind && findItem(draft.world, kind, draft.selected?.id ?? ''));
  const place = $derived(item ? `${kind}:${item.id}` : 'world');
  setPlace(() => place);

  function replace(next: Item): void {
    if (kind) draft.apply(replaceItem(draft.world, kind, next.id, next), `Edit ${itemName(next)}`);
  }
</script>

{#key place}
  <div class="form stack" {@attach keepFocus}>
    {#if kind && item}
      {const Form = $derived(FORMS[kind] as Component<FormProps<Item>>)}
      <ItemHeader {draft} {kind} {item} />
      <Form {draft} {item} {replace} change={(changes) => replace(patched(item, changes))} />
      <ItemProblems {draft} {kind} id={item.id} />
      <UsedBy {draft} {kind} id={item.id} />
    {:else}
      <WorldForm {draft} />
    {/if}
  </div>
{/key}

<style>
  .form {
    --gap: var(--space-4);
    max-width: 42rem;
    margin-inline: auto;
    padding-bottom: var(--space-6);
  }
</style>
