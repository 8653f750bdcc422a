<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import type { Behavior, Trigger, World } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import IdField from '../fields/IdField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import { namesById } from '../fields/form';
  import { choiceOf, eventsOf, menuOf, triggerChoices } from '../effects/sentences';
  import SpecFields from '../fields/SpecFields.svelte';
  import { KEY_OPTIONS } from '../fields/specs';

  const {
    world,
    behavior,
    onchange,
  }: { world: World; behavior: Behavior; onchange: (when: Trigger) => void } = $props();
  const { when } = $derived(behavior);
  const choices = $derived(triggerChoices(world, behavior));
  const kind = $derived(choiceOf(when, choices));
  const TURNS = { min: 1, whole: true, required: true };
</script>

<SelectField
  label="Trigger"
  options={menuOf(choices)}
  value={kind}
  onchange={(next = kind) => onchange(choices[next]?.blank ?? when)}
/>
{#if typeof when === 'object'}
  {#if 'every' in when}
    <NumberField
      label="Turns between"
      {...TURNS}
      value={when.every}
      onchange={(every = 1) => onchange({ every })}
    />
  {:else if 'atTurn' in when}
    <NumberField
      label="Turn"
      {...TURNS}
      value={when.atTurn}
      onchange={(atTurn = 1) => onchange({ atTurn })}
    />
  {:else if 'clock' in when}
    <NumberField
      label="Seconds between"
      hint="Only while the story is open."
      min={1}
      required
      value={when.clock}
      onchange={(clock = 1) => onchange({ clock })}
    />
  {:else if 'becomes' in when}
    <ConditionField
      label="This was false and is now true"
      {world}
      value={when.becomes}
      onchange={(becomes = '') => onchange({ becomes })}
    />
  {:else if 'changed' in when}
    <VariablePicker
      label="Variable"
      {world}
      more={{ '*': 'Any variable' }}
      value={when.changed}
      onchange={(changed = '*') => onchange({ changed })}
    />
  {:else if 'action' in when}
    <SelectField
      label="Button"
      options={{
        [behavior.id]: 'Its own, named after this behavior',
        ...namesById(world.actions),
        '*': 'Any button',
      }}
      value={when.action}
      onchange={(action = '*') => onchange({ action })}
    />
  {:else if 'event' in when}
    <IdField
      label="Event"
      required
      suggestions={eventsOf(world)}
      value={when.event}
      onchange={(event = '*') => onchange({ event })}
    />
  {:else}
    <TextsField
      label="Any of these words"
      hint="With none, any message will do."
      value={'playerSays' in when ? when.playerSays : when.replySays}
      onchange={(keys = []) => onchange({ ...when, [kind]: keys })}
    />
    <SpecFields
      fold="How words match"
      item={when}
      specs={KEY_OPTIONS}
      change={(changes) => onchange(patched<typeof when>(when, changes))}
    />
  {/if}
{/if}
