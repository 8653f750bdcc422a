<!-- Above the story: an add-on that is switched on and has not joined, or whose code waits for a word. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { describeClash } from '$lib/engine/add-ons/clashes';
  import { addOnsOf } from '$lib/engine/world/joined';
  import { addOnCodeAllowed } from '$lib/library/add-ons/settings';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '../play/play.svelte';
  import { bringsCode, CODE_NOTICE } from './describe';

  const { play }: { play: Play } = $props();
  const MOST_NAMED = 3;
  const dismissed = new SvelteSet<string>();
  const addOns = $derived(addOnsOf(play.world));
  const held = $derived(
    addOns
      .flatMap(({ name, standing, clashes }) => {
        if (standing === 'missing') return `The add-on ${name} is not in your library.`;
        const causes = clashes.slice(0, MOST_NAMED).map(describeClash).join(' ');
        return causes ? `The add-on ${name} has not joined. ${causes}` : [];
      })
      .filter((line) => !dismissed.has(line)),
  );
  const unasked = $derived(
    addOns.find(
      (it) => it.standing === 'on' && it.source?.runsCode === undefined && bringsCode(it),
    ),
  );
</script>

{#if held.length || unasked}
  <div class="stack" role="status">
    {#if held.length}
      <Callout style="warning">
        {held.join(' ')} Play goes on without {held.length > 1 ? 'them' : 'it'}.
        {#snippet actions()}
          <button class="button small" onclick={() => play.show('story')}>Show add-ons</button>
          <button
            class="button small quiet"
            onclick={() => held.forEach((it) => dismissed.add(it))}
          >
            Dismiss
          </button>
        {/snippet}
      </Callout>
    {/if}
    {#if unasked?.source}
      {const { set } = $derived(addOnCodeAllowed(unasked.source.id))}
      <Callout>
        The add-on {unasked.name} has code of its own. {CODE_NOTICE}
        {#snippet actions()}
          <button class="button small" onclick={() => set(true)}>Run its code</button>
          <button class="button small quiet" onclick={() => set(false)}>Play without it</button>
        {/snippet}
      </Callout>
    {/if}
  </div>
{/if}

<style>
  div {
    --gap: var(--space-2);
    position: relative;
    flex: none;
    width: min(var(--measure) + 1.5rem, 100% - 1.25rem);
    margin-inline: auto;
    padding-block: var(--space-2);
  }
</style>
