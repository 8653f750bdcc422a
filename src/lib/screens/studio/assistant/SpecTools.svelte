<!-- Building in any chat: the World Spec goes out, a world comes back, and its problems go out again. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** A review outlasts its panel, which gives way whenever an item is opened. */
  const reviews = new SvelteMap<WorldDraft, Proposal | undefined>();
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { SCHEMA_FILE, worldJsonSchema } from '$lib/authoring/spec/json-schema';
  import { WORLD_SPEC } from '$lib/authoring/spec/world-spec';
  import type { Problem } from '$lib/engine/world/problem';
  import { writeWorldYaml } from '$lib/formats/yaml/world-yaml';
  import { checkWorld, problemsPrompt } from '$lib/authoring/assistant/check';
  import { readPastedWorld } from '$lib/authoring/assistant/pasted-world';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { download, fileOf } from '$lib/components/export/save-file';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { compile } from './compile';
  import CopyButton from './CopyButton.svelte';
  import ProblemList from './ProblemList.svelte';
  import { Proposal } from './proposal.svelte';
  import Review from './Review.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const PASTED = '/spec/pasted';
  const pasted = $derived(draft.unfinished.get(PASTED) ?? '');
  const paste = (text = ''): void => draft.unfinished.set(PASTED, text || undefined);
  let unread = $state.raw<Problem[]>([]);
  const proposal = $derived(reviews.get(draft));
  const checked = $derived(checkWorld(draft.settled, compile, draft.addOns.sources));

  function read(): void {
    const { value, problems, warnings } = readPastedWorld(pasted);
    unread = warnings ?? problems;
    reviews.set(draft, value && new Proposal(draft, draft.world, value));
    if (proposal && !proposal.changes.length) toast('That world has the same items as this one.');
  }

  function accept(): void {
    proposal?.accept('Paste a world');
    toast('The pasted world is in.');
    paste();
    reviews.delete(draft);
  }

  const saveSpec = (): void =>
    download(fileOf('taleloom-world-spec.md', WORLD_SPEC, 'text/markdown'));
  const saveSchema = (): void =>
    download(fileOf(SCHEMA_FILE, JSON.stringify(worldJsonSchema(), null, 2), 'application/json'));
  const worldInFence = (): string =>
    `This is my world so far:\n\n\`\`\`yaml\n${writeWorldYaml(draft.world)}\`\`\``;
</script>

<div class="stack tools">
  <p class="muted">
    The World Spec teaches any AI chat to write a Taleloom world. You need no key for this.
  </p>
  <section class="stack">
    <h3>1. Give it to a chat</h3>
    <p class="muted small">
      Paste the World Spec, then describe your game. To change this world, paste that too.
    </p>
    <div class="row">
      <CopyButton label="Copy the World Spec" text={() => WORLD_SPEC} primary />
      <CopyButton label="Copy this world" text={worldInFence} />
    </div>
    <div class="row">
      <button type="button" class="button quiet small" onclick={saveSpec}>
        <Download aria-hidden="true" />Download the World Spec
      </button>
      <button type="button" class="button quiet small" onclick={saveSchema}>
        <Download aria-hidden="true" />Download the JSON Schema
      </button>
    </div>
  </section>
  <section class="stack">
    <h3>2. Bring its world back</h3>
    <TextField
      label="The chat’s answer"
      hint="Paste all of it. The talk around the world is left out."
      rows={5}
      spellcheck="false"
      bind:value={() => pasted, paste}
    />
    <div>
      <button type="button" class="button" disabled={!pasted.trim()} onclick={read}>
        Review the changes
      </button>
    </div>
    {#if proposal && unread.length}<Callout style="warning" alert>
        <ProblemList problems={unread} />
      </Callout>{/if}
    {#if !proposal && unread.some(({ level }) => level === 'error')}
      <Callout style="danger" alert>
        <p>That could not be read as a world, so nothing changed.</p>
        <ProblemList problems={unread} />
      </Callout>
      <div><CopyButton label="Copy these problems" text={() => problemsPrompt(unread)} /></div>
    {:else if proposal?.changes.length}
      <Review {proposal} isPasted onaccept={accept} ondiscard={() => reviews.delete(draft)} />
    {/if}
  </section>
  <section class="stack">
    <h3>3. Send back what is wrong</h3>
    {#await checked}
      <p class="muted small">Checking…</p>
    {:then problems}
      {#if problems.length}
        <p class="muted small">
          The checks and tests find {counted(problems.length, 'problem')} in this world.
        </p>
        <div>
          <CopyButton label="Copy the problems as a prompt" text={() => problemsPrompt(problems)} />
        </div>
      {:else}
        <p class="muted small">The checks and tests find nothing wrong with this world.</p>
      {/if}
    {/await}
  </section>
</div>

<style>
  .tools {
    --gap: var(--space-5);
    max-width: var(--measure);
  }
</style>
