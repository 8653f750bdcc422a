<!-- A world's code. The playtest beside it is its preview, and runs it in the sandbox that Play uses. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { CustomUi } from '$lib/engine/world/types';
  import type { CodeProblem } from '$lib/sandbox/compile';
  import { CREATOR_TYPES } from '$lib/sandbox/creator-types';
  import Callout from '$lib/ui/Callout.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import Menu, { type MenuItem } from '$lib/ui/Menu.svelte';
  import { download, fileOf } from '$lib/components/export/save-file';
  import { helpLink } from '$lib/components/links';
  import { codeStateOf, type CodeState } from '$lib/components/world-code/code-state.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { playtestOf } from '../scratch/playtest-of';
  import CodeText from './CodeText.svelte';
  import FileDialog from './FileDialog.svelte';
  import { entryOf, problemsOf, renameFile, sourcesOf, withSource } from './sources';
  import { STARTERS } from './starters';

  const { draft }: { draft: WorldDraft } = $props();
  const { ui } = $derived(draft.world);
  const entry = $derived(ui && entryOf(ui));
  const sources = $derived(sourcesOf(draft.world));
  let chosen = $state<string>();
  const source = $derived(
    [chosen, entry].map((wanted) => sources.find(({ name }) => name === wanted)).find(Boolean) ??
      sources[0],
  );
  const name = $derived(source?.name);
  let naming = $state<{ from?: string }>();
  let text = $state<CodeText>();

  let preview = $state.raw<CodeState>();
  $effect(() => void playtestOf(draft).then((play) => (preview = codeStateOf(play))));
  const compiled = $derived(problemsOf(draft.settled));
  const problems = $derived.by((): CodeProblem[] => {
    const { message, file = entry, line = 0 } = (ui && preview?.failure) ?? {};
    const isListed = compiled.some((problem) => problem.message === message);
    return message && file && !isListed ? [...compiled, { file, line, message }] : compiled;
  });

  const setUi = (next: CustomUi | undefined, label: string): void =>
    draft.apply({ ...draft.world, ui: next }, label);

  function begin(surface: keyof typeof STARTERS): void {
    setUi(STARTERS[surface], 'Add a screen in code');
    chosen = undefined;
  }

  function saveName(to: string): void {
    if (ui && naming?.from) setUi(renameFile(ui, naming.from, to), 'Rename a file');
    else draft.apply(withSource(draft.world, { name: to, text: '' }), 'Add a file');
    chosen = to;
  }

  async function goTo({ file, line }: CodeProblem): Promise<void> {
    chosen = file;
    await tick();
    text?.goTo(line || 1);
  }

  const fileItems = (now: CustomUi, file: string): (MenuItem | false)[] => [
    { label: 'Rename this file…', run: () => (naming = { from: file }) },
    file !== entry && {
      label: 'Delete this file',
      danger: true,
      run: () => setUi(renameFile(now, file), 'Delete a file'),
    },
  ];
  const screenItems = (now: CustomUi): (MenuItem | false)[] => [
    { label: 'Add a file…', run: () => (naming = {}) },
    ...(source && !source.behavior ? fileItems(now, source.name) : []),
    now.surface === 'message'
      ? {
          label: 'Draw the whole screen',
          run: () => setUi({ ...now, surface: undefined }, 'Draw the whole screen'),
        }
      : {
          label: 'Draw each message',
          run: () => setUi({ ...now, surface: 'message' }, 'Draw each message'),
        },
    { label: 'Delete the screen', danger: true, run: () => setUi(undefined, 'Delete the screen') },
  ];
  const types = {
    label: 'Download the types',
    run: () => download(fileOf('taleloom.d.ts', CREATOR_TYPES, 'text/plain')),
  };
</script>

{#if !ui}
  <Empty
    title="This world uses the standard screen"
    text="Look adds bars, maps and buttons with no code. For more than that, write a screen in React, with Tailwind classes and Lucide icons."
  >
    <button class="button primary" onclick={() => begin('screen')}>Write a whole screen</button>
    <button class="button" onclick={() => begin('message')}>Draw each message</button>
    <a class="button quiet" href={helpLink('custom-ui')}>How it works</a>
  </Empty>
{/if}
{#if source}
  <div class="tools">
    <select class="grow" aria-label="File" bind:value={() => name, (next) => (chosen = next)}>
      {#each sources as each, i (i)}<option>{each.name}</option>{/each}
    </select>
    <button class="button" onclick={() => draft.showCompanion('Playtest')}>Preview</button>
    <Menu label="More for the code" items={[types, ...(ui ? screenItems(ui) : [])]} />
  </div>
  {#key name}
    <CodeText
      bind:this={text}
      name={source.name}
      text={source.text}
      faultyLines={problems
        .filter(({ file, line }) => line && file === name)
        .map(({ line }) => line)}
      oninput={(typed) =>
        draft.apply(withSource(draft.world, { ...source, text: typed }), 'Edit the code')}
    />
  {/key}
{/if}
<div role="status" aria-label="Errors in the code">
  {#each problems as problem, i (i)}
    <Callout style="danger">
      {problem.message}
      {#snippet actions()}
        <button class="button small" onclick={() => goTo(problem)}>
          {problem.file}{problem.line ? `, line ${problem.line}` : ''}
        </button>
      {/snippet}
    </Callout>
  {/each}
</div>

{#if naming && ui}
  <FileDialog {ui} from={naming.from} onsave={saveName} onclose={() => (naming = undefined)} />
{/if}

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  [role='status'] {
    display: grid;
    gap: var(--space-2);
  }
</style>
