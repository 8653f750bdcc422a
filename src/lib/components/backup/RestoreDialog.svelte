<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { isCancelled } from '$lib/base/progress';
  import { errorMessage } from '$lib/base/text';
  import type { RestoreOutcome } from '$lib/library/backup/plan';
  import type { DatedPlan } from '$lib/library/backup/restore';
  import { BIN_DAYS } from '$lib/library/bin-time';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { Job } from '../jobs/job.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';
  import { storyLink, worldLink } from '../links';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const HEADINGS: Record<RestoreOutcome, string> = {
    added: 'Will be added',
    'put-back': 'Deleted here, and will be put back',
    merged: 'Will take the file’s changes',
    binned: `Will be in the bin, for ${BIN_DAYS} days`,
    same: 'Already here, with nothing to add',
  };
  const job = new Job();
  let plan = $state.raw<DatedPlan>();
  let isRestoring = $state(false);
  let error = $state('');

  async function merge({ items, sent }: DatedPlan): Promise<void> {
    // These outlast the dialog, which may be closed meanwhile.
    const [picked, close] = [file, onclose];
    isRestoring = true;
    try {
      await job.run((jobs) => jobs.restore(picked));
      const needsKeys = items.some(
        ({ kind, outcome }) => kind === 'connection' && outcome !== 'same',
      );
      const keys = needsKeys ? ' The file holds no keys, so paste them again when asked.' : '';
      const item = items.find(({ id }) => id === sent?.key);
      const link = item && (item.kind === 'story' ? storyLink : worldLink)(item.id);
      toast(`${item ? `“${item.name}” is up to date.` : 'The backup is restored.'}${keys}`, {
        style: 'achievement',
        action: link ? { label: 'Open', run: () => goto(link) } : undefined,
      });
      if (isOpen) close();
    } catch (cause) {
      if (isCancelled(cause)) toast('The restore was cancelled. Nothing was changed.');
      else fail(cause);
    } finally {
      job.end();
    }
  }

  function fail(cause: unknown): void {
    if (!isCancelled(cause)) error = `${errorMessage(cause)} Nothing was changed.`;
  }

  let isOpen = true;
  onMount(() => {
    job.run((jobs) => jobs.planRestore(file)).then((made) => (plan = made), fail);
    return () => {
      isOpen = false;
      // A restore is asked to stop, so that it can say whether it did.
      if (isRestoring) job.cancel();
      else job.end();
    };
  });
</script>

<Dialog
  title={plan?.sent
    ? 'From another device'
    : plan || error
      ? 'Restore a backup'
      : 'Reading the file'}
  {onclose}
>
  {#if error}
    <Callout style="danger" alert>{file.name}: {error}</Callout>
  {:else if plan && !isRestoring}
    <p class="small">
      Made on {new Date(plan.at).toLocaleString('en', {
        dateStyle: 'long',
        timeStyle: 'short',
      })}. {plan.sent ? 'It merges' : 'Restoring merges it'} with what is here, and deletes no world or
      story.
    </p>
    {#if plan.clashes.length}
      <div class="stack">
        <h3 class="eyebrow">Changed on both sides</h3>
        <ul class="small" aria-label="Changed on both sides">
          {#each plan.clashes as clash, i (i)}<li>{clash}</li>{/each}
        </ul>
        <p class="muted small">
          Both copies are kept. Where only one can be in use, you can choose it afterwards in
          Settings, under Storage.
        </p>
      </div>
    {/if}
    {#each Object.entries(HEADINGS) as [wanted, heading] (wanted)}
      {const items = $derived(plan.items.filter(({ outcome }) => outcome === wanted))}
      {#if items.length}
        <div class="stack">
          <h3 class="eyebrow">{heading}</h3>
          <Paged {items}>
            {#snippet children(shown)}<ul class="small" aria-label={heading}>
                {#each shown as { kind, id, name } (kind + id)}<li>
                    {name} <span class="muted">({kind})</span>
                  </li>{/each}
              </ul>{/snippet}
          </Paged>
        </div>
      {/if}
    {/each}
  {:else}
    <JobProgress progress={job.progress} label={isRestoring ? 'Restoring' : 'Reading the backup'} />
  {/if}
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button
      class="button primary"
      disabled={!plan || isRestoring || Boolean(error)}
      onclick={() => plan && merge(plan)}
    >
      {plan?.sent ? 'Merge' : 'Restore'}
    </button>
  {/snippet}
</Dialog>

<style>
  .stack {
    --gap: var(--space-1);
  }
  ul {
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
