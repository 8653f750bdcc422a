<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { actionName } from '$lib/engine/behaviors/actions';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { ScriptStep, World } from '$lib/engine/world/types';
  import Callout from '$lib/ui/Callout.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import ActionField from '../fields/ActionField.svelte';
  import AttemptsField from '../fields/AttemptsField.svelte';
  import ParamValues from '../fields/ParamValues.svelte';
  import SetFields from '../fields/SetFields.svelte';
  import { namesById, type Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import StepCast from './StepCast.svelte';
  import StepExtras from './StepExtras.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import WordsField from '../fields/WordsField.svelte';

  interface Props {
    world: World;
    step: ScriptStep;
    number: number;
    failure?: string;
    /** Undefined removes it. */
    onchange: (step?: ScriptStep) => void;
  }
  const { world, step, number, failure, onchange }: Props = $props();
  const title = $derived.by(() => {
    if ('action' in step) return `Press “${actionName(world, step.action)}”`;
    if ('member' in step) return 'Direct the cast';
    if ('set' in step) return 'Set values';
    if ('clock' in step) return `Let ${step.clock} seconds pass`;
    if ('command' in step) return step.command;
    if ('regenerate' in step) return 'Regenerate';
    if ('undo' in step) return 'Undo';
    if ('restart' in step) return 'Begin another story';
    return 'say' in step ? 'A turn' : 'A check';
  });
  const directing: Specs<Extract<ScriptStep, { member: string }>> = $derived({
    member: { is: 'select', label: 'Member', options: namesById(world.cast) },
    away: { is: 'maybe', label: 'Sent away', none: 'As before' },
    muted: { is: 'maybe', label: 'Muted', none: 'As before' },
  });
  const edit = (changes: object): void => onchange(patched(step, changes));
  // A step that only checks is nothing without its expectation.
  const isCheck = $derived(Object.keys(step).join() === 'expect');
</script>

<li>
  <div class="stack" role="group" aria-label="Step {number}">
    <div class="row">
      <span class="grow small"><span class="eyebrow">Step {number}</span> &nbsp;{title}</span>
      <IconButton icon={X} small label="Remove step {number}" onclick={() => onchange()} />
    </div>
    {#if 'say' in step}
      <WordsField label="The player says" value={step.say} onchange={(say = '') => edit({ say })} />
      {#if step.does?.length || world.actions?.some(({ means }) => means)}<AttemptsField
          {world}
          value={step.does ?? []}
          onchange={(does) => edit({ does: dropIfEmpty(does) })}
        />{/if}
      <WordsField
        label="The narrator replies"
        rows={2}
        value={step.reply}
        onchange={(reply) => edit({ reply })}
      />
      {#if world.cast?.length}<StepCast {world} {step} {edit} />{/if}
    {:else if 'member' in step}
      <SpecFields item={step} specs={directing} change={edit} />
    {:else if 'regenerate' in step}
      <WordsField
        label="The narrator replies"
        rows={2}
        value={step.regenerate}
        onchange={(regenerate = '') => edit({ regenerate })}
      />
    {:else if 'action' in step}
      <ActionField
        label="Button"
        {world}
        value={step.action}
        onchange={(action) => action && edit({ action, params: undefined })}
      />
      <ParamValues
        {world}
        action={step.action}
        value={step.params}
        onchange={(params) => edit({ params })}
      />
    {:else if 'set' in step}
      <SetFields {world} value={step.set} onchange={(set = {}) => edit({ set })} />
    {/if}
    <ExpressionField
      label="Expect"
      placeholder="Nothing in particular"
      {world}
      value={step.expect}
      onchange={(expect) => edit({ expect: isCheck ? (expect ?? '') : expect })}
    />
    {#if !isCheck}<StepExtras {step} hasReply={'say' in step || 'regenerate' in step} {edit} />{/if}
    {#if failure}<Callout style="danger">{failure}</Callout>{/if}
  </div>
</li>

<style>
  li {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .stack {
    --gap: var(--space-2);
  }
</style>
