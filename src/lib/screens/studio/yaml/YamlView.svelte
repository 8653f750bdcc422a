<!-- The same world as text. Only text that reads as a world replaces it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { hash } from '$lib/engine/expression/dice';
  import type { Problem } from '$lib/engine/world/problem';
  import type { World } from '$lib/engine/world/types';
  import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Draft } from '../draft/draft.svelte';
  import { worldText } from '$lib/formats/yaml/world-text';
  import YamlText from './YamlText.svelte';

  /** Longer text takes too long to read at every key. */
  const READ_AT_ONCE = 20_000;
  const PAUSE_MS = 900;
  const MOST_LISTED = 5;

  const { draft }: { draft: Draft } = $props();
  const { unfinished } = $derived(draft);
  let text = $state('');
  let problems = $state.raw<Problem[]>([]);
  let hasOtherId = $state(false);
  let isBehind = $state(false);
  let field = $state<YamlText>();
  const faultyLines = $derived(
    problems.map(({ where }) => Number(/^line (\d+)/.exec(where)?.[1] ?? 1)),
  );
  /** The world that the text stands for, or was last good for. */
  let shown: World | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const fingerprint = (): string => String(hash(JSON.stringify(draft.world)));

  function show(): void {
    const kept = unfinished.get('yaml');
    shown = draft.world;
    text = kept ?? worldText(draft.world, draft.source);
    problems = kept === undefined ? [] : readWorldYaml(kept).problems;
    isBehind = kept !== undefined && unfinished.get('yaml-over') !== fingerprint();
  }

  function read(): void {
    clearTimeout(timer);
    timer = undefined;
    const result = readWorldYaml(text);
    problems = result.problems;
    hasOtherId = result.value !== undefined && result.value.id !== draft.world.id;
    if (!result.value) {
      if (unfinished.get('yaml') === undefined) unfinished.set('yaml-over', fingerprint());
      return unfinished.set('yaml', text);
    }
    forget();
    draft.apply(result.value, 'Edit the YAML', text);
    shown = draft.world;
  }

  function forget(): void {
    isBehind = false;
    unfinished.set('yaml', undefined);
    unfinished.set('yaml-over', undefined);
  }

  function oninput(typed: string): void {
    text = typed;
    clearTimeout(timer);
    if (text.length <= READ_AT_ONCE) read();
    else timer = setTimeout(read, PAUSE_MS);
  }

  const readWaiting = (): void => void (timer && read());
  onDestroy(readWaiting);
  // Captured, so that it comes before the draft's own last save.
  $effect(() => on(window, 'beforeunload', readWaiting, { capture: true }));
  $effect.pre(() => {
    if (draft.world !== shown) untrack(show);
  });
</script>

<svelte:window onfocusout={readWaiting} />

<p class="muted small">
  The same world as text. Your comments stay, also when you edit with the forms.
</p>
<YamlText {text} {oninput} {faultyLines} bind:this={field} />
{#if problems.length}
  <Callout style="danger" alert>
    {#each problems.slice(0, MOST_LISTED) as { where, message }, i (i)}<p>
        {where}: {message}
      </p>{/each}
    <p>The last good world is in use, and this text is kept until you mend it.</p>
    {#if isBehind}<p>
        The world has been edited since. Mending this text replaces those edits.
      </p>{/if}
    {#snippet actions()}
      <button class="button small" onclick={() => field?.goTo(faultyLines[0] ?? 1)}>
        Go to the line
      </button>
      <button class="button small" onclick={() => (forget(), show())}>Discard this text</button>
    {/snippet}
  </Callout>
{:else if hasOtherId}
  <Callout>The world’s id stays “{draft.world.id}”, as its stories refer to it.</Callout>
{/if}
