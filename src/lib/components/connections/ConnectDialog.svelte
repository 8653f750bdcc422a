<!-- Pick a provider, paste a key, pick a model. It also changes the model or key of a saved connection. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import type { ModelChoice } from '$lib/engine/story/story';
  import { findProvider, IN_BROWSER, PROVIDERS } from '$lib/models/providers';
  import type { Connection } from '$lib/library/connections/connections';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import BrowserForm from './BrowserForm.svelte';
  import ProviderList from './ProviderList.svelte';
  import { markUsed } from '$lib/library/connections/save-choice';
  import ServerForm from './ServerForm.svelte';

  interface Props {
    onconnect: (choice: ModelChoice) => void;
    onclose: () => void;
    /** Starts at this connection's key and models. */
    saved?: Connection;
    /** Why the player is back here. */
    problem?: string;
    /** The choice is for background jobs, so new stories do not start with it. */
    background?: boolean;
  }
  const { onconnect, onclose, saved, problem, background = false }: Props = $props();

  let step = $state.raw<{ id: string; saved?: Connection } | undefined>(
    untrack(() => saved && { id: saved.provider, saved }),
  );
  const provider = $derived(findProvider(step?.id ?? '') ?? PROVIDERS.custom);
  const title = $derived.by(() => {
    if (!step) return 'Connect a model';
    return step.id === IN_BROWSER ? 'A model in this browser' : (step.saved?.name ?? provider.name);
  });

  async function finish(choice: ModelChoice): Promise<void> {
    if (!background) await markUsed(choice);
    onconnect(choice);
  }

  function start(id: string, connection?: Connection): void {
    if (connection?.provider === IN_BROWSER)
      void finish({ connection: connection.id, model: connection.model });
    else step = { id, saved: connection };
  }
</script>

<Dialog {title} {onclose}>
  {#if !step}
    {#if problem}<Callout style="danger" alert>{problem}</Callout>{/if}
    <ProviderList onpick={start} {onclose} />
  {:else}
    {#if step.id === IN_BROWSER}
      <BrowserForm onconnect={finish} />
    {:else}
      <ServerForm id={step.id} {provider} saved={step.saved} onconnect={finish} />
    {/if}
    <div>
      <button type="button" class="button quiet small" onclick={() => (step = undefined)}>
        <ArrowLeft aria-hidden="true" />All providers
      </button>
    </div>
  {/if}
</Dialog>
