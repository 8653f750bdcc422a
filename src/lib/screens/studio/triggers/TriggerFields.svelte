<script lang="ts">
  import type { Component } from 'svelte';
  import { patched } from '$lib/authoring/edit/fields';
  import { triggerKind } from '$lib/engine/behaviors/triggers/table';
  import type { Behavior, Trigger, TriggerKind, World } from '$lib/engine/world/types';
  import { menuOf } from '../fields/form';
  import SelectField from '../fields/SelectField.svelte';
  import type { TriggerProps } from './props';
  import { TRIGGER_EDITORS } from './table';

  const {
    world,
    behavior,
    onchange,
  }: { world: World; behavior: Behavior; onchange: (when: Trigger) => void } = $props();
  const { when } = $derived(behavior);
  const kind = $derived(triggerKind(when));
  const Form = $derived(TRIGGER_EDITORS[kind].Form as Component<TriggerProps<TriggerKind>> | null);
</script>

<SelectField
  label="Trigger"
  options={menuOf(TRIGGER_EDITORS)}
  value={kind}
  onchange={(next = kind) => onchange(TRIGGER_EDITORS[next].blank(world, behavior))}
/>
{#if Form && typeof when === 'object'}
  <Form
    {world}
    {behavior}
    {when}
    change={(changes) => onchange(patched<typeof when>(when, changes as object))}
  />
{/if}
