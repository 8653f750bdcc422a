<script lang="ts">
  import type { StoryRule } from '$lib/engine/story/story';
  import type { Rule } from '$lib/engine/world/types';
  import type { RuleRecord } from '$lib/storage/records';
  import { ruleName } from '$lib/session/rules/conflicts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import type { Play } from '../play/play.svelte';
  import { ruleGroups, rulePacks } from '$lib/library/rules/groups';

  const { play, own, onclose }: { play: Play; own: RuleRecord[]; onclose: () => void } = $props();
  const { session, snapshot } = $derived(play);
  const offered = (rules: Rule[]): StoryRule[] =>
    rules.flatMap(({ id }) => snapshot.rules.find((rule) => rule.id === id) ?? []);
  const areOn = (rules: Rule[]): boolean =>
    offered(rules).every((rule) => snapshot.activeRules.includes(rule));
  const set = (rules: Rule[], isOn: boolean): unknown =>
    (isOn ? session.addRules : session.removeRules)(offered(rules));
</script>

<Dialog title="Choose rules" {onclose}>
  <div class="stack">
    <h3 class="eyebrow">Packs</h3>
    <div class="row">
      {#each rulePacks(own) as { name, rules }, i (i)}
        <button
          class="button small"
          aria-pressed={areOn(rules)}
          title={rules.map(ruleName).join(', ')}
          onclick={() => set(rules, !areOn(rules))}
        >
          {name} pack
        </button>
      {/each}
    </div>
  </div>
  {#each ruleGroups(own) as { name, rules } (name)}
    <div class="stack">
      <h3 class="eyebrow">{name}</h3>
      {#each rules as rule (rule.id)}
        <Switch
          label={ruleName(rule)}
          hint={rule.prompt.slice(0, 200).split(/(?<=[.。])\s?/)[0]}
          checked={areOn([rule])}
          onchange={(isOn) => set([rule], isOn)}
        />
      {/each}
    </div>
  {/each}
  {#snippet footer()}
    <a class="button quiet" href="#/settings/rules">Write your own</a>
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
