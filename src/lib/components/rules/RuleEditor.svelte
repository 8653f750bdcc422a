<script lang="ts">
  import { untrack } from 'svelte';
  import { errorMessage, slug } from '$lib/base/text';
  import type { Rule } from '$lib/engine/world/types';
  import { saveRule, type ListedRule } from '$lib/library/rules/rules';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  interface Props {
    /** Without an id, it is a new rule. */
    rule: Rule & Partial<ListedRule>;
    /** The ids of the player's own rules. */
    taken: string[];
    onclose: () => void;
  }
  const { rule, taken, onclose }: Props = $props();
  const form = $state(untrack(() => ({ ...rule, conflicts: rule.conflicts?.join(', ') ?? '' })));
  const id = $derived(rule.id || slug(form.name ?? '', '_'));
  const error = $derived(
    !rule.id && taken.includes(id)
      ? `You already have a rule with the id ${id}. Choose another name.`
      : undefined,
  );

  let failure = $state('');

  function save(): void {
    const conflicts = form.conflicts.split(/[,\s]+/).filter(Boolean);
    const edited = {
      ...$state.snapshot(form),
      id,
      conflicts: conflicts.length ? conflicts : undefined,
    };
    saveRule(edited, rule).then(onclose, (cause: unknown) => (failure = errorMessage(cause)));
  }
</script>

<Dialog title={rule.id ? 'Edit rule' : 'New rule'} {onclose}>
  <TextField
    label="Name"
    bind:value={form.name}
    {error}
    hint={id ? `Switch it on with /rules add ${id}` : undefined}
    autofocus
  />
  <TextField
    label="Prompt"
    rows={8}
    bind:value={form.prompt}
    hint="The narrator reads this on every turn while the rule is on."
  />
  <details>
    <summary>Conflicts</summary>
    <TextField
      label="Rules that pull the other way"
      bind:value={form.conflicts}
      hint="Ids, with commas between. Using them together gives a warning."
    />
  </details>
  {#if failure}<Callout style="danger" alert>{failure}</Callout>{/if}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={!id || !(form.prompt.trim() || form.sampling || form.rewrites) || Boolean(error)}
      onclick={save}
    >
      Save
    </button>
  {/snippet}
</Dialog>
