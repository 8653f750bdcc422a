<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { slug } from '$lib/base/text';
  import { db } from '$lib/storage/database';
  import type { RuleRecord } from '$lib/storage/records';
  import { ruleName } from '$lib/session/rules/conflicts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { saveFile } from '$lib/components/export/save-file';
  import ImportButton from '$lib/components/import/ImportButton.svelte';
  import { live } from '$lib/components/live';
  import SettingRow from '$lib/ui/SettingRow.svelte';
  import { ruleGroups } from '$lib/library/rules/groups';
  import RuleEditor from '$lib/components/rules/RuleEditor.svelte';

  const TEMPLATE: RuleRecord = {
    id: '',
    name: '',
    prompt: 'Tell the story as if … \nIn every reply, … \nNever … ',
  };

  const own = live(() => db.rules.toArray());
  const ids = $derived(own.current?.map(({ id }) => id) ?? []);
  let editing = $state.raw<RuleRecord>();

  async function share({ pack, ...rule }: RuleRecord): Promise<void> {
    const { stringify } = await import('yaml');
    await saveFile(`${slug(rule.id, '_') || 'rule'}.yaml`, stringify(rule), 'application/yaml');
  }

  async function remove(rule: RuleRecord): Promise<void> {
    await db.rules.delete(rule.id);
    toast(`${ruleName(rule)} is deleted.`, {
      action: { label: 'Undo', run: () => db.rules.put(rule) },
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
  {#each own.current ? ruleGroups(own.current) : [] as { name, rules } (name)}
    <div class="stack">
      <h2 class="eyebrow">{name}</h2>
      <ul class="stack bare-list">
        {#each rules as rule (rule.id)}
          <SettingRow name={ruleName(rule)} note={rule.prompt}>
            <IconButton
              icon={Pencil}
              label="Edit {ruleName(rule)}"
              onclick={() => (editing = rule)}
            />
            <IconButton icon={Share} label="Export {ruleName(rule)}" onclick={() => share(rule)} />
            {#if ids.includes(rule.id)}<IconButton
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
