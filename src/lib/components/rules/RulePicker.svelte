<script lang="ts">
  import type { StoryRule } from '$lib/engine/story/story';
  import type { ListedRule } from '$lib/library/rules/rules';
  import { ruleName } from '$lib/session/rules/conflicts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import type { Play } from '../play/play.svelte';
  import { ruleGroups, rulePacks } from '$lib/library/rules/groups';

  const { play, listed, onclose }: { play: Play; listed: ListedRule[]; onclose: () => void } =
    $props();
  const { session, snapshot } = $derived(play);
  const offered = (rules: StoryRule[]): StoryRule[] =>
    rules.flatMap(({ uid }) => snapshot.rules.find((rule) => rule.uid === uid) ?? []);
  const areOn = (rules: StoryRule[]): boolean =>
    offered(rules).every((rule) => snapshot.activeRules.includes(rule));
  const set = (rules: StoryRule[], isOn: boolean): unknown =>
    (isOn ? session.addRules : session.removeRules)(offered(rules));
</script>

<Dialog title="Choose rules" {onclose}>
  <div class="stack">
    <h3 class="eyebrow">Packs</h3>
    <div class="row">
      {#each rulePacks(listed) as { name, rules }, i (i)}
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
  {#each ruleGroups(listed) as { name, rules } (name)}
    <div class="stack">
      <h3 class="eyebrow">{name}</h3>
      {#each rules as rule (rule.uid)}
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
