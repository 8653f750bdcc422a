<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import { textOf } from '$lib/engine/rewrites/spans';
  import type { Rewrite, World } from '$lib/engine/world/types';
  import type { Shown } from '$lib/session/core/texts';
  import Callout from '$lib/ui/Callout.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { hasMarkup } from '$lib/formats/markup/detect';
  import { markupDrawer } from '../markup/load.svelte';
  import Prose from '../media/Prose.svelte';
  import { tryRewrite } from './try-rewrite';

  const { rewrite, world, worldId }: { rewrite: Rewrite; world: World; worldId: string } = $props();
  const PAUSE_MS = 200;
  let typed = $state<string>();
  let after = $state.raw<Shown>();
  const before = $derived(typed ?? world.openings[0]?.text ?? '');
  const text = $derived(textOf(after?.spans ?? []));
  const Drawn = $derived(hasMarkup(text) ? markupDrawer() : null);

  $effect(() => {
    const given = [world, rewrite, before] as const;
    const failed = (cause: unknown): Shown => ({ spans: [], faults: [errorMessage(cause)] });
    const timer = setTimeout(
      async () => (after = await tryRewrite(...given).catch(failed)),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  });
</script>

<TextField
  label="Before"
  hint="Any text to try it on. It is not saved."
  rows={3}
  bind:value={() => before, (value) => (typed = value)}
/>
<div class="stack after" role="group" aria-label="After">
  <p class="eyebrow">After</p>
  {#if after?.faults.length}
    <Callout style="warning">{after.faults.join(' ')}</Callout>
  {:else if !before}
    <p class="muted small">Write something under Before.</p>
  {:else if after && text === before}
    <p class="muted small">Nothing in this text changes.</p>
  {:else if after && !text.trim()}
    <p class="muted small">Nothing is left of it.</p>
  {:else if rewrite.for === 'prompt'}
    <pre>{text}</pre>
  {:else if Drawn && after}
    <Drawn spans={after.spans} {world} {worldId} isNewest />
  {:else}
    <Prose {text} {world} {worldId} />
  {/if}
</div>

<style>
  .after {
    --gap: var(--space-2);
    flex: none;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }
</style>
