<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { slug } from '$lib/base/text';
  import type { Rule } from '$lib/engine/world/types';
  import { deleteRule, listRules, saveRule, type ListedRule } from '$lib/library/rules/rules';
  import { ruleName } from '$lib/session/rules/conflicts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { download, fileOf } from '$lib/components/export/save-file';
  import ImportButton from '$lib/components/import/ImportButton.svelte';
  import { live } from '$lib/components/live';
  import SettingRow from '$lib/ui/SettingRow.svelte';
  import { ruleGroups } from '$lib/library/rules/groups';
  import RuleEditor from '$lib/components/rules/RuleEditor.svelte';

  const TEMPLATE: Rule = {
    id: '',
    name: '',
    prompt: 'Tell the story as if … \nIn every reply, … \nNever … ',
  };

  const listed = live(listRules);
  const ids = $derived(listed.current?.filter(({ isOwn }) => isOwn).map(({ id }) => id) ?? []);
  let editing = $state.raw<Rule>();

  async function share({ pack, uid, isOwn, ...rule }: ListedRule): Promise<void> {
    const { stringify } = await import('yaml');
    download(fileOf(`${slug(rule.id, '_') || 'rule'}.yaml`, stringify(rule), 'application/yaml'));
  }

  async function remove(rule: ListedRule): Promise<void> {
    await deleteRule(rule.uid);
    toast(`${ruleName(rule)} is deleted.`, {
      action: { label: 'Undo', run: () => saveRule(rule) },
    });
  }
</script>

<div class="stack groups">
  <div class="stack">
    <p class="muted small">
      A rule tells the narrator how to tell any story. Switch rules on in a story’s panel, or with <code>
        /rules add
      </code>. Editing a bundled rule saves your own in its place.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => (editing = TEMPLATE)}>New rule</button>
      <ImportButton />
    </div>
  </div>
  {#each ruleGroups(listed.current ?? []) as { name, rules } (name)}
    <div class="stack">
      <h2 class="eyebrow">{name}</h2>
      <ul class="stack bare-list">
        {#each rules as rule (rule.uid)}
          <SettingRow name={ruleName(rule)} note={rule.prompt}>
            <IconButton
              icon={Pencil}
              label="Edit {ruleName(rule)}"
              onclick={() => (editing = rule)}
            />
            <IconButton icon={Share} label="Export {ruleName(rule)}" onclick={() => share(rule)} />
            {#if rule.isOwn}<IconButton
                icon={Trash}
                label="Delete {ruleName(rule)}"
                onclick={() => remove(rule)}
              />{/if}
          </SettingRow>
        {/each}
      </ul>
    </div>
  {/each}
</div>

{#if editing}<RuleEditor rule={editing} taken={ids} onclose={() => (editing = undefined)} />{/if}

<style>
  .groups {
    --gap: var(--space-5);
  }
  ul {
    --gap: var(--space-2);
  }
</style>
