<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { moved } from '$lib/authoring/edit/fields';
  import type { Behavior } from '$lib/engine/world/types';
  import IconButton from '$lib/ui/IconButton.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import Place from '../fields/Place.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import EffectFields from '../effects/EffectFields.svelte';
  import { COUNT, PERCENT, type FormProps, type Specs } from '../fields/form';
  import { choiceOf, effectChoices, menuOf } from '../effects/sentences';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED, groupSpec } from '../fields/specs';
  import TriggerFields from '../triggers/TriggerFields.svelte';

  const LIMITS: Specs<Behavior> = {
    maxFires: { ...COUNT, label: 'Most times in a story', placeholder: 'No limit' },
    cooldown: { ...COUNT, label: 'Cooldown, in turns', placeholder: '0' },
    chance: { ...PERCENT, label: 'Chance, in percent', placeholder: '100' },
    priority: { is: 'number', label: 'Priority', placeholder: '0', hint: 'Higher applies first.' },
  };
  const { draft, item, change }: FormProps<Behavior> = $props();
  const { world } = $derived(draft);
  const choices = $derived(effectChoices(world, item));
  const more: Specs<Behavior> = $derived({
    enabled: ENABLED,
    group: groupSpec(world),
    description: { is: 'words', rows: 2, label: 'Note to yourself' },
    code: {
      is: 'words',
      rows: 4,
      code: true,
      label: 'Code',
      hint: 'JavaScript, run in the sandbox after it fires.',
    },
  });

  function add(kind: string): void {
    const blank = choices[kind]?.blank;
    if (blank) change({ then: [...item.then, blank] });
  }
</script>

<section aria-label="When">
  <h3>When</h3>
  <div class="stack">
    <TriggerFields {world} behavior={item} onchange={(when) => change({ when })} />
  </div>
</section>
<section aria-label="If">
  <h3>If</h3>
  <div class="stack">
    <ConditionField
      label="This is also true"
      {world}
      value={item.if}
      onchange={(next) => change({ if: next })}
    />
    {#if item.if !== undefined || item.otherwise}
      <WordsField
        label="If not, tell the player"
        placeholder="Nothing"
        value={item.otherwise}
        onchange={(otherwise) => change({ otherwise })}
      />
    {/if}
  </div>
</section>
<section aria-label="Then">
  <h3>Then</h3>
  <div class="stack">
    {#each item.then as effect, i (i)}
      {const words = $derived(choices[choiceOf(effect, choices)]?.words)}
      <div class="card stack" role="group" aria-label={words}>
        <div class="title row">
          <h4 class="eyebrow grow">{words}</h4>
          {#if i}<IconButton
              icon={ArrowUp}
              label="Move up"
              small
              onclick={() => change({ then: moved(item.then, i, i - 1) })}
            />{/if}
          <IconButton
            icon={X}
            label="Remove effect"
            small
            onclick={() => change({ then: item.then.toSpliced(i, 1) })}
          />
        </div>
        <Place name="then {i}">
          <EffectFields
            {world}
            {effect}
            onchange={(next) => change({ then: item.then.with(i, next) })}
          />
        </Place>
      </div>
    {/each}
    <AddMenu label="Add effect" options={menuOf(choices)} onadd={add} />
  </div>
</section>
<SpecFields fold="How often" {item} specs={LIMITS} {change} />
<SpecFields fold="More" {item} specs={more} {change} />

<style>
  section {
    display: grid;
    gap: var(--space-2) var(--space-3);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  h3 {
    color: var(--accent);
    font-size: 1.2rem;
    font-style: italic;
  }
  .card {
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  .title {
    --gap: 0;
    margin: 0 calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
  }
  @media (width >= 46rem) {
    section {
      grid-template-columns: 3.5rem minmax(0, 1fr);
    }
  }
</style>
