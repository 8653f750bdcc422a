<!-- A form that changes how sync is set up, and stays open with the cause if that fails. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { errorMessage } from '$lib/base/text';
  import { syncing } from '$lib/components/sync/syncing.svelte';
  import { SyncFault } from '$lib/library/sync/sync-faults';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    change: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
    /** Ways on from a failure. */
    remedy?: Snippet<[error: unknown]>;
  }
  const { title, action, change, onclose, children, remedy }: Props = $props();
  const id = $props.id();
  let isBusy = $state(false);
  let error = $state.raw<unknown>();

  export async function submit(job = change): Promise<void> {
    [isBusy, error] = [true, undefined];
    try {
      if (!isSecureContext) throw new SyncFault('insecure');
      await syncing.change(job);
      onclose();
    } catch (cause) {
      error = cause;
    }
    isBusy = false;
  }
</script>

<Dialog {title} {onclose}>
  <form {id} class="stack" onsubmit={(event) => (event.preventDefault(), submit())}>
    {@render children()}
  </form>
  {#if error}
    <Callout style="danger" alert>
      {errorMessage(error)}
      {#snippet actions()}{@render remedy?.(error)}{/snippet}
    </Callout>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" form={id} disabled={isBusy}>
      {isBusy ? 'Working…' : action}
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    --gap: var(--space-4);
  }
</style>
