<!-- The creator stands in for the narrator. -->
<script lang="ts">
  import { modelCanWrite, variablesShownTo, type LiveVariable } from '$lib/engine/state/access';
  import { hasParts } from '$lib/engine/state/fields';
  import { isComposing } from '$lib/ui/composing';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import { whereAmI } from '../fields/here';

  const { play, onanswer }: { play: Play; onanswer: (reply?: string) => void } = $props();
  const MOST_EXAMPLES = 8;
  const REPLY = '/playtest/reply';
  const { unfinished } = whereAmI().draft;
  const reply = $derived(unfinished.get(REPLY) ?? '');
  const type = (text = ''): void => unfinished.set(REPLY, text || undefined);
  let form: HTMLFormElement;
  const examples = $derived(
    variablesShownTo('model', play.world, play.state)
      .filter(({ variable }) => modelCanWrite(variable) && !hasParts(variable))
      .slice(0, MOST_EXAMPLES)
      .map(exampleFor),
  );

  function exampleFor({ id, variable }: LiveVariable): string {
    const now = play.state.variables[id];
    const body = {
      number: `${now === (variable.min ?? 0) ? '+' : '-'}${Math.min(5, variable.maxFall || 5)}`,
      boolean: String(!now),
      string: `"${variable.options?.find((option) => option !== now) ?? 'something'}"`,
      json: Array.isArray(now) ? 'push "rope"' : 'merge {"key": 1}',
    }[variable.type];
    return `[${id}: ${body}]`;
  }

  const focus = (): void => form.querySelector('textarea')?.focus();
  $effect(focus);

  function insert(directive: string): void {
    type(`${reply.trimEnd()} ${directive}`.trimStart());
    focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!reply.trim()) return;
    onanswer(reply);
    type();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') onanswer();
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }
</script>

<form class="stack" bind:this={form} onsubmit={submit}>
  <TextField
    label="Narrator’s reply"
    placeholder="Write what a model might, directives included."
    rows={2}
    bind:value={() => reply, type}
    {onkeydown}
  />
  <div class="foot">
    <div class="row grow">
      {#each examples as directive (directive)}
        <button type="button" class="chip" onclick={() => insert(directive)}>{directive}</button>
      {/each}
    </div>
    <button class="button primary" disabled={!reply.trim()}>Reply</button>
  </div>
</form>

<style>
  form {
    --gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-2);
  }
  .foot {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
  }
  .row {
    --gap: var(--space-1);
  }
  .chip {
    min-height: 1.5rem;
    border: 0;
  }
</style>
