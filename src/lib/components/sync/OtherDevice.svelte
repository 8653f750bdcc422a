<!-- Above a story that another device has taken a different way. The reader moves only if they ask to. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { forgetApart, otherPlaces } from '$lib/library/sync/apart';
  import Callout from '$lib/ui/Callout.svelte';
  import { live } from '../live';
  import type { Play } from '../play/play.svelte';
  import { syncing } from './syncing.svelte';

  /** By then the story has saved itself and let its lock go. */
  const CLOSING_MS = 1000;

  const { play }: { play: Play } = $props();
  const id = untrack(() => play.story.id);
  const others = live(() => otherPlaces(id));
  let declined = $state<string>();

  const isOnPath = (head: string): boolean => play.path.some((node) => node.id === head);
  const { elsewhere, apart } = $derived(others.current ?? {});
  const there = $derived(elsewhere?.head ?? apart?.find((head) => !isOnPath(head)));
  const isApart = $derived(elsewhere ? elsewhere.isApart : true);

  async function answer(head: string, goes: boolean): Promise<void> {
    declined = head;
    if (goes) await (isOnPath(head) ? play.session.branchFrom(head) : play.session.switchTo(head));
    if (!elsewhere) await forgetApart(id);
  }

  onDestroy(() => setTimeout(() => syncing.wake(), CLOSING_MS));
</script>

{#if there && there !== declined && there !== play.story.head}
  {const head = $derived(there)}
  <div>
    <Callout alert>
      {#if isApart}
        This story was played on two devices while they were apart. Both branches are kept.
      {:else}
        On another device, this story is now at {isOnPath(head)
          ? 'an earlier place'
          : 'another branch'}, turn {elsewhere?.turn}.
      {/if}
      {#snippet actions()}
        <button class="button small quiet" onclick={() => answer(head, false)}>Stay here</button>
        <button class="button small" disabled={!play.isIdle} onclick={() => answer(head, true)}>
          {isApart ? 'See the other' : 'Go there'}
        </button>
      {/snippet}
    </Callout>
  </div>
{/if}

<style>
  div {
    position: relative;
    padding: var(--space-2) var(--space-3) 0;
  }
</style>
