<!-- Behavior rules, with the four things that a model needs to be told. -->
<script lang="ts">
  import type { VariableType } from '$lib/engine/world/types';
  import WordsField from '../fields/WordsField.svelte';

  const QUESTIONS = [
    'What do the values mean?',
    'What changes them?',
    'By how much?',
    'What are the limits?',
  ];
  const EXAMPLES: Record<VariableType, string[]> = {
    number: [
      '100 is unhurt, 0 is dead.',
      'Wounds lower it, rest raises it.',
      'A cut is -5, a fall -25.',
      'Never up in a fight.',
    ],
    string: [
      'Where the player is now.',
      'Arriving somewhere new.',
      'One place at a time.',
      'Not for places only spoken of.',
    ],
    boolean: [
      'On means the vault is open.',
      'Turning the brass key.',
      'At once, in that turn.',
      'Force never opens it.',
    ],
    json: [
      'What the player carries.',
      'Taking, using or losing a thing.',
      'One item at a time.',
      'Ten items at most.',
    ],
  };

  interface Props {
    type: VariableType;
    /** Without the four questions. */
    isBrief: boolean;
    value: string | undefined;
    onchange: (value: string | undefined) => void;
  }
  const { type, isBrief, value, onchange }: Props = $props();
</script>

<div class="stack">
  <WordsField
    label="Behavior rules"
    placeholder={isBrief
      ? 'When should the model change it, and by how much?'
      : 'Tell the model four things, in your own words.'}
    rows={isBrief ? 2 : 3}
    {value}
    {onchange}
  />
  <ol hidden={isBrief}>
    {#each QUESTIONS as question, i (question)}
      <li>{question} <i class="muted">{EXAMPLES[type][i]}</i></li>
    {/each}
  </ol>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }
  ol {
    padding-left: 1.4em;
    font-size: var(--text-xs);
  }
</style>
