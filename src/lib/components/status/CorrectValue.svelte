<script lang="ts">
  import { untrack } from 'svelte';
  import { isContainer, printValue } from '$lib/base/json';
  import type { LiveVariable } from '$lib/engine/state/access';
  import { variableName } from '$lib/engine/state/targets';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, id, variable, onclose }: LiveVariable & { play: Play; onclose: () => void } =
    $props();
  const name = $derived(variableName(id, variable));
  const options = $derived(
    variable.type === 'boolean'
      ? [
          ['true', 'yes'],
          ['false', 'no'],
        ]
      : variable.options?.map((option) => [option, option]),
  );
  let error = $state<string>();
  let typed = $state(
    untrack(() => {
      const value = play.state.variables[id] ?? null;
      return isContainer(value) ? JSON.stringify(value, null, 2) : printValue(value);
    }),
  );

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [write] = (await play.session.correct({ [id]: typed })).trace.writes;
    if (write?.outcome === 'refused') return void (error = `Not changed: ${write.reason}.`);
    if (write?.reason) toast(`${name} was adjusted: ${write.reason}.`);
    onclose();
  }
</script>

<Dialog title="Correct {name}" {onclose}>
  <form class="stack" onsubmit={save}>
    <Field
      label="New value"
      {error}
      hint="The narrator is told of the change, and Undo takes it back."
    >
      {#snippet children(control)}
        {#if options?.length}
          <select {...control} bind:value={typed}>
            {#each options as [value, label], i (i)}<option {value}>{label}</option>{/each}
          </select>
        {:else if variable.type === 'json'}
          <textarea {...control} rows="10" spellcheck="false" bind:value={typed}></textarea>
        {:else}
          <input
            {...control}
            inputmode={variable.type === 'number' && Number(variable.min) >= 0
              ? 'decimal'
              : undefined}
            bind:value={typed}
          />
        {/if}
      {/snippet}
    </Field>
    <div class="row end"><button class="button primary">Save</button></div>
  </form>
</Dialog>

<style>
  textarea {
    font-family: var(--mono);
  }
</style>
