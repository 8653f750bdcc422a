<!-- The same world as text. Only text that reads as a world changes it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { equal } from '$lib/base/json';
  import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
  import Callout from '$lib/ui/Callout.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { asYaml, discardYaml, typeYaml, waitingYaml } from '../draft/yaml';
  import YamlText from './YamlText.svelte';

  /** Longer text takes too long to read at every key. */
  const READ_AT_ONCE = 20_000;
  const PAUSE_MS = 900;
  const MOST_LISTED = 5;
  const { draft }: { draft: WorldDraft } = $props();
  let text = $state('');
  let read = $state.raw<ReturnType<typeof readWorldYaml>>();
  let field = $state<YamlText>();
  const waiting = $derived(waitingYaml(draft));
  const faults = $derived(read?.value ? read.warnings : (read?.problems ?? []));
  const faultyLines = $derived(
    faults.map(({ where }) => Number(/^line (\d+)/.exec(where)?.[1] ?? 1)),
  );
  /** The last good text, and the draft and the waiting text that were there when it was shown. */
  let shown: ReturnType<typeof asYaml>;
  let seen: unknown[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    readPending();
    shown = asYaml(draft);
    text = waiting ?? shown.source;
    read = waiting === undefined && !text.includes(' #') ? undefined : readWorldYaml(text);
    seen = [draft.edition, waiting];
  }

  function take(): void {
    clearTimeout(timer);
    timer = undefined;
    read = typeYaml(draft, text, shown);
    const { world, source } = draft.edition;
    seen = [draft.edition, waiting];
    if (!read.value) return;
    if (source === text && equal({ ...read.value, id: world.id }, world)) shown = { world, source };
    else show();
  }

  function oninput(typed: string): void {
    text = typed;
    clearTimeout(timer);
    if (text.length <= READ_AT_ONCE) take();
    else timer = setTimeout(take, PAUSE_MS);
  }

  const readPending = (): void => void (timer && take());
  onDestroy(readPending);
  // Captured, so that it comes before the draft's own last save.
  $effect(() => on(window, 'beforeunload', readPending, { capture: true }));
  $effect.pre(() => {
    if ([draft.edition, waiting].some((each, i) => each !== seen[i])) untrack(show);
  });
</script>

<svelte:window onfocusout={readPending} />

<p class="muted small">
  The same world as text. Your comments stay, also when you edit with the forms.
</p>
<YamlText {text} {oninput} {faultyLines} bind:this={field} />
{#if faults.length}
  <Callout style={read?.value ? 'warning' : 'danger'} alert>
    {#each faults.slice(0, MOST_LISTED) as { where, message }, i (i)}<p>
        {where}: {message}
      </p>{/each}
    {#if !read?.value}
      <p>
        The last good world is in use, and this text is kept until you mend it. It then joins any
        edits made since.
      </p>
    {/if}
    {#snippet actions()}
      <button class="button small" onclick={() => field?.goTo(faultyLines[0] ?? 1)}>
        Go to the line
      </button>
      {#if !read?.value}<button class="button small" onclick={() => discardYaml(draft)}>
          Discard this text
        </button>{/if}
    {/snippet}
  </Callout>
{:else if read?.value && read.value.id !== draft.world.id}
  <Callout>The world’s id stays “{draft.world.id}”, as files and commands know it by that.</Callout>
{/if}
