<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Square from '@lucide/svelte/icons/square';
  import { onDestroy, untrack } from 'svelte';
  import type { ModelChoice } from '$lib/engine/story/story';
  import ConnectDialog from '$lib/components/connections/ConnectDialog.svelte';
  import ModelSelect from '$lib/components/connections/ModelSelect.svelte';
  import { modelChoiceFor } from '$lib/library/connections/narrator';
  import { helpLink } from '$lib/components/links';
  import { live } from '$lib/components/live';
  import { isComposing } from '$lib/ui/composing';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { builderFor } from './builder';
  import { chatOf } from './chat.svelte';
  import ExchangeView from './ExchangeView.svelte';
  import { handedOff } from './hand-off';

  const IDEAS = [
    'Make a heist game with a crew, an alarm level and a getaway clock.',
    'Give me an interface that fits my world.',
    'Write tests for my behaviors.',
    'Explain what changed in my last playtest turn, and why.',
  ];
  const REQUEST = '/assistant/request';
  const NEAR_THE_END = 80;

  const { draft }: { draft: WorldDraft } = $props();
  const chat = untrack(() => chatOf(draft));
  const lastUsed = live(() => modelChoiceFor({}));
  let picked = $state.raw<ModelChoice>();
  const choice = $derived(picked ?? lastUsed.current);
  const typed = $derived(draft.unfinished.get(REQUEST) ?? '');
  const type = (text: string): void => draft.unfinished.set(REQUEST, text || undefined);
  /** The request that waits for a model to be connected. */
  let waiting = $state<string>();
  let field: HTMLTextAreaElement;
  let log: HTMLElement;
  let follows = true;

  $effect(() => {
    const handed = handedOff.get(draft);
    if (handed) untrack(() => fill([typed.trim(), handed.text].filter(Boolean).join('\n\n')));
  });
  onDestroy(() => {
    chat.stop();
    handedOff.delete(draft);
  });

  function fill(text: string): void {
    type(text);
    field.focus();
  }

  async function send(request = typed.trim()): Promise<void> {
    if (!request || chat.isBusy) return;
    const model = await builderFor(choice ?? (await modelChoiceFor({})));
    waiting = model ? undefined : request;
    if (!model) return;
    if (request === typed.trim()) type('');
    follows = true;
    await chat.send(request, model);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') chat.stop();
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void send();
  }

  function follow(content: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (follows && chat.exchanges.length) log.scrollTop = log.scrollHeight;
    });
    observer.observe(content);
    return () => observer.disconnect();
  }
</script>

<svelte:window onbeforeunload={(event) => chat.hasWork && event.preventDefault()} />

<div class="assistant stack">
  <h2 class="visually-hidden">Assistant</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class="log"
    role="log"
    aria-label="Conversation"
    aria-live="off"
    tabindex="0"
    bind:this={log}
    onscroll={() => (follows = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END)}
    ontogglecapture={() => (follows = false)}
  >
    <div class="stack exchanges" {@attach follow}>
      {#each chat.exchanges as exchange (exchange)}
        {const canRetry = $derived(!chat.isBusy && exchange === chat.exchanges.at(-1))}
        <ExchangeView
          {exchange}
          world={draft.settled}
          isBusy={chat.isBusy}
          onretry={canRetry ? () => send(exchange.request) : undefined}
        />
      {:else}
        <div class="stack">
          <h3>Describe a game, or ask for a change</h3>
          <p class="muted small">
            The assistant drafts it, runs the checks and your tests, and repairs what fails. Nothing
            changes until you accept. <a href={helpLink('building-with-ai')}>How it works</a>
          </p>
          {#each IDEAS as idea (idea)}
            <button type="button" class="button idea" onclick={() => fill(idea)}>{idea}</button>
          {/each}
        </div>
      {/each}
    </div>
  </div>
  <p class="visually-hidden" role="status">
    {chat.exchanges.at(-1)?.proposal ? 'Changes are ready to review.' : chat.exchanges.at(-1)?.fate}
  </p>
  <div class="stack composer">
    <textarea
      bind:this={field}
      bind:value={() => typed, type}
      rows="3"
      aria-label="Your request"
      placeholder="What should it make, change or explain?"
      {onkeydown}></textarea>
    <div class="foot">
      <details class="grow">
        <summary class="truncate">{choice ? `Model: ${choice.model}` : 'No model yet'}</summary>
        <ModelSelect
          label="Model"
          hint="Building needs a stronger model than narrating."
          none="Choose a model"
          value={choice}
          onchange={(next) => (picked = next)}
        />
      </details>
      <button
        type="button"
        class={['button', { primary: !chat.isBusy }]}
        disabled={!chat.isBusy && !typed.trim()}
        onclick={() => (chat.isBusy ? chat.stop() : send())}
      >
        {#if chat.isBusy}<Square aria-hidden="true" />Stop{:else}<ArrowUp
            aria-hidden="true"
          />Ask{/if}
      </button>
    </div>
  </div>
</div>
{#if waiting !== undefined}
  <ConnectDialog
    onconnect={(next) => {
      picked = next;
      void send(waiting);
    }}
    onclose={() => (waiting = undefined)}
  />
{/if}

<style>
  .assistant {
    height: 100%;
    min-height: 20rem;
  }
  .log {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .exchanges {
    --gap: var(--space-5);
  }
  .idea {
    justify-content: flex-start;
    padding-block: 0.55rem;
    font: italic 0.95rem/1.35 var(--serif);
    text-align: start;
  }
  .composer {
    --gap: var(--space-2);
  }
  .foot {
    display: flex;
    align-items: flex-start;
    gap: var(--space-3);
  }
  summary {
    padding-block: 0.6rem;
    font-weight: 400;
  }
</style>
