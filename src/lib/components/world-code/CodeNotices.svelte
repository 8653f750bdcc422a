<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { CodeState } from './code-state.svelte';
  import { codeAccepted, SANDBOX_NOTICE } from './settings';

  const { code }: { code: CodeState } = $props();

  async function accept(): Promise<void> {
    await codeAccepted(code.worldId).set(true);
    code.switchOn();
  }
</script>

<div class="notices">
  {#if code.off === 'new'}
    <Callout>
      {SANDBOX_NOTICE}
      {#snippet actions()}
        <button class="button small" onclick={accept}>Run its code</button>
      {/snippet}
    </Callout>
  {:else if code.off}
    <Callout style={code.off === 'hung' ? 'warning' : 'info'} alert={code.off === 'hung'}>
      {code.off === 'hung'
        ? 'This world’s code stopped answering, so it is off. Your story is safe.'
        : 'This world’s code is off.'}
      {#snippet actions()}
        <button class="button small" onclick={() => code.switchOn()}>Switch it on</button>
      {/snippet}
    </Callout>
  {:else if code.failure}
    {const { file, line, message } = $derived(code.failure)}
    <Callout style="danger" alert>
      This world’s code failed, so this is the standard screen.
      <code>{file ? `${file}, line ${line}: ${message}` : message}</code>
      {#snippet actions()}
        <button class="button small" onclick={() => code.switchOn()}>Try again</button>
      {/snippet}
    </Callout>
  {/if}
</div>

{#if code.asking}
  <Dialog title="Let this world call your model?" onclose={() => code.asking?.(false)}>
    <p>
      Its code wants to make model calls of its own. It never sees your key. The calls are limited
      in rate, and they count in the story’s cost.
    </p>
    <p class="muted small">You can take this back under World code, in the bar above the story.</p>
    {#snippet footer()}
      <button class="button" onclick={() => code.asking?.(false)}>Not now</button>
      <button class="button primary" onclick={() => code.asking?.(true)}>Allow</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .notices {
    --radius: 0;
    position: relative;
  }
  code {
    display: block;
  }
</style>
