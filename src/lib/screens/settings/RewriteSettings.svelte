<!-- The player's rewrites. They are kept in rules, and so are backed up and shared as rules are. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { newId } from '$lib/base/new-id';
  import { live } from '$lib/components/live';
  import type { Rewrite } from '$lib/engine/world/types';
  import { listRules, saveRule, type ListedRule } from '$lib/library/rules/rules';
  import IconButton from '$lib/ui/IconButton.svelte';
  import SettingRow from '$lib/ui/SettingRow.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import RewriteDialog from './RewriteDialog.svelte';

  const MINE: ListedRule = {
    ...{ uid: 'my_rewrites', id: 'my_rewrites', name: 'My rewrites' },
    ...{ prompt: '', everyStory: true },
  };
  const listed = live(listRules);
  const rules = $derived(listed.current ?? []);
  let editing = $state.raw<{ rule: ListedRule; rewrite: Rewrite }>();

  function change(rule: ListedRule, edit: (all: Rewrite[]) => Rewrite[]): Promise<string> {
    const now = rules.find(({ uid }) => uid === rule.uid) ?? rule;
    return saveRule({ ...now, rewrites: edit(now.rewrites ?? []) }, now);
  }

  const put = (rule: ListedRule, rewrite: Rewrite): Promise<string> =>
    change(rule, (all) =>
      all.some(({ id }) => id === rewrite.id)
        ? all.map((it) => (it.id === rewrite.id ? rewrite : it))
        : [...all, rewrite],
    );

  async function remove(rule: ListedRule, at: number, rewrite: Rewrite): Promise<void> {
    await change(rule, (all) => all.filter(({ id }) => id !== rewrite.id));
    const run = (): unknown => change(rule, (all) => all.toSpliced(at, 0, rewrite));
    toast('The rewrite is deleted.', { action: { label: 'Undo', run } });
  }
</script>

<div class="stack">
  <p class="muted small">
    A rewrite finds and replaces text in your stories: on the screen, in what the narrator reads, or
    both. What is stored never changes.
  </p>
  <div>
    <button
      class="button primary"
      onclick={() => (editing = { rule: MINE, rewrite: { id: newId(), find: '' } })}
    >
      New rewrite
    </button>
  </div>
  {#each rules.filter(({ rewrites }) => rewrites?.length) as rule (rule.uid)}
    <h2 class="eyebrow">{rule.name ?? rule.id}</h2>
    <Switch
      label="Use these in every story"
      hint="With this off, they apply where you switch on the rule of this name."
      checked={rule.everyStory ?? false}
      onchange={(everyStory) => saveRule({ ...rule, everyStory }, rule)}
    />
    <ul class="stack bare-list">
      {#each rule.rewrites ?? [] as rewrite, at (rewrite.id)}
        {const name = $derived(rewrite.name ?? rewrite.find)}
        <SettingRow
          {name}
          note={rewrite.enabled === false ? 'Off' : `→ ${rewrite.replace ?? 'nothing'}`}
        >
          <IconButton
            icon={Pencil}
            label="Edit {name}"
            onclick={() => (editing = { rule, rewrite })}
          />
          <IconButton
            icon={Trash}
            label="Delete {name}"
            onclick={() => remove(rule, at, rewrite)}
          />
        </SettingRow>
      {/each}
    </ul>
  {/each}
</div>

{#if editing}
  {const { rule, rewrite } = $derived(editing)}
  <RewriteDialog {rewrite} onsave={(it) => put(rule, it)} onclose={() => (editing = undefined)} />
{/if}

<style>
  h2 {
    margin-top: var(--space-3);
  }
  ul {
    --gap: var(--space-2);
  }
</style>
