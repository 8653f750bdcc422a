<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ModelChoice } from '$lib/engine/story/story';
  import { errorMessage } from '$lib/base/text';
  import { SUGGESTED_MODEL } from '$lib/models/browser/model-files';
  import Callout from '$lib/ui/Callout.svelte';
  import { formatBytes } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import { addBrowserModel } from './add-browser-model';

  const { onconnect }: { onconnect: (choice: ModelChoice) => Promise<void> } = $props();
  let address = $state('');
  let problem = $state('');
  let job = $state.raw<AbortController>();
  let progress = $state.raw<{ words: string; share?: number }>({ words: '' });
  let picker = $state<HTMLInputElement>();

  async function add(source: File | string | undefined): Promise<void> {
    if (!source) return;
    const { signal } = (job = new AbortController());
    problem = '';
    progress = { words: 'Starting…' };
    const onProgress = (bytes: number, total?: number): void => {
      const words = formatBytes(bytes) + (total ? ` of ${formatBytes(total)}` : '');
      progress = { words, share: total && bytes / total };
    };
    try {
      await onconnect(
        await addBrowserModel(
          source,
          { signal, onProgress },
          () => (progress = { words: 'Loading the model…' }),
        ),
      );
    } catch (error) {
      if (!signal.aborted) problem = errorMessage(error);
    }
    job = undefined;
  }

  const focus = (element: HTMLElement): void => element.focus();
  onDestroy(() => job?.abort());
</script>

<Callout>Small models narrate poorly: they are slow, and lose the thread and the numbers.</Callout>
<p class="muted small">
  In return there is no key and no cost, and once the file is here it works offline.
</p>
{#if problem}<Callout style="danger" alert>{problem}</Callout>{/if}
{#if job}
  <div class="stack">
    {#if progress.share === undefined}
      <progress aria-label="Getting the model"></progress>
    {:else}
      <progress aria-label="Getting the model" value={progress.share}></progress>
    {/if}
    <div class="row">
      <p class="muted small grow">{progress.words}</p>
      <button type="button" class="button" {@attach focus} onclick={() => job?.abort()}>
        Cancel
      </button>
    </div>
  </div>
{:else}
  <div class="card stack" tabindex="-1" {@attach focus}>
    <div>
      <h3>{SUGGESTED_MODEL.name}</h3>
      <p class="muted small">From huggingface.co. Best on a computer with 8 GB of memory.</p>
    </div>
    <button type="button" class="button primary" onclick={() => add(SUGGESTED_MODEL.url)}>
      Download {formatBytes(SUGGESTED_MODEL.bytes)}
    </button>
  </div>
  <button type="button" class="button" onclick={() => picker?.click()}>Choose a .gguf file</button>
  <input
    type="file"
    accept=".gguf"
    hidden
    bind:this={picker}
    onchange={({ currentTarget }) => add(currentTarget.files?.[0])}
  />
  <details>
    <summary>Download another model</summary>
    <form
      class="stack"
      onsubmit={(event) => {
        event.preventDefault();
        void add(address);
      }}
    >
      <TextField
        label="Address of a .gguf file"
        hint="Up to 2 GB."
        inputmode="url"
        placeholder="https://huggingface.co/…"
        required
        bind:value={address}
      />
      <div><button class="button">Download</button></div>
    </form>
  </details>
{/if}

<style>
  progress {
    width: 100%;
  }
  .card:focus {
    outline: none;
  }
</style>
