<script lang="ts">
  import type { Component } from 'svelte';
  import { patched } from '$lib/authoring/edit/fields';
  import type { Question } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import Explained from '../fields/Explained.svelte';
  import Fold from '../fields/Fold.svelte';
  import { menuOf, type FormProps } from '../fields/form';
  import SelectField from '../fields/SelectField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { QUESTION_TYPES } from '../parts/questions';
  import Choice from './Choice.svelte';
  import Numbers from './Numbers.svelte';
  import type { QuestionProps } from './props';
  import Text from './Text.svelte';

  const FORMS: Record<Question['type'], unknown> = {
    text: Text,
    choice: Choice,
    points: Numbers,
    roll: Numbers,
  };
  const { draft, item, change, replace }: FormProps<Question> = $props();
  const { world } = $derived(draft);
  const Form = $derived(FORMS[item.type] as Component<QuestionProps<Question['type']>>);

  function changeType(type = item.type): void {
    const { id, name, description, if: condition, extra } = item;
    const blank = { id, name, ...QUESTION_TYPES[type].blank(world) } as Question;
    replace(patched(blank, { description, if: condition, extra }));
  }
</script>

<p class="muted small">
  The start form asks it before the opening, which can show the answer. Its name is what the player
  reads.
</p>
<Explained topic="variables#the-start-form">
  <SelectField
    label="The answer is"
    options={menuOf(QUESTION_TYPES)}
    value={item.type}
    onchange={changeType}
  />
</Explained>
<Form {world} {item} {change} />
<WordsField
  label="A line of help"
  value={item.description}
  onchange={(description) => change({ description })}
/>
<Fold title="When it is asked" count={Number(item.if !== undefined)}>
  <ConditionField
    label="Only if, after the earlier answers"
    {world}
    value={item.if}
    onchange={(next) => change({ if: next })}
  />
</Fold>
