<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { ModelFacts } from '$lib/engine/prompt/model-settings';
  import type { ModelChoice } from '$lib/engine/story/story';
  import { errorMessage } from '$lib/base/text';
  import { listModels } from '$lib/models/remote/catalog';
  import { endpointOf } from '$lib/models/endpoint';
  import { ModelError } from '$lib/models/model-error';
  import type { Provider } from '$lib/models/providers';
  import { readKey, type KeyKeeping, type Connection } from '$lib/library/connections/connections';
  import Callout from '$lib/ui/Callout.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import ModelPicker from './ModelPicker.svelte';
  import { leaveToSignIn } from './pending-sign-in';
  import { saveEndpoint, saveModel } from '$lib/library/connections/save-choice';

  /** A key that is typed rather than pasted is checked once the typing rests. */
  const REST_MS = 400;
  const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

  interface Props {
    id: string;
    provider: Provider;
    /** Its address is fixed, so that its key can never be pointed at another. */
    saved?: Connection;
    onconnect: (choice: ModelChoice) => Promise<void>;
  }
  const { id, provider, saved, onconnect }: Props = $props();

  const isHosted = $derived(provider.kind === 'hosted');
  let url = $state(untrack(() => saved?.url ?? provider.url));
  let key = $state('');
  let forVisit = $state(false);
  const keeping: KeyKeeping = $derived(forVisit ? 'visit' : 'device');
  let models = $state.raw<ModelFacts[]>();
  let problem = $state.raw<unknown>();
  let busy = $state<'checking' | 'saving'>();
  let form: HTMLFormElement;
  let rest: ReturnType<typeof setTimeout>;
  let newestCheck = 0;

  const save = (): Promise<Connection> =>
    saveEndpoint(id, endpointOf(provider, url, key), keeping, saved);

  /** What was listed belongs to the address and key as they were. */
  function reset(): number {
    clearTimeout(rest);
    models = problem = busy = undefined;
    return ++newestCheck;
  }

  async function check(): Promise<void> {
    const mine = reset();
    if (isHosted ? !key.trim() : !url.trim()) return;
    busy = 'checking';
    try {
      const listed = await listModels(endpointOf(provider, url, key));
      if (mine !== newestCheck) return;
      models = listed;
      if (saved) await save();
    } catch (error) {
      if (mine === newestCheck) problem = error;
    }
    if (mine === newestCheck) busy = undefined;
  }

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (busy === 'saving') return;
    busy = 'saving';
    await work().catch((error: unknown) => (problem = error));
    busy = undefined;
  }

  const pick = (model: ModelFacts): Promise<void> =>
    attempt(async () => onconnect(await saveModel(await save(), model)));
  const signIn = (): Promise<void> =>
    attempt(async () => leaveToSignIn({ url: endpointOf(provider, url, '').url, keeping, saved }));

  async function begin(): Promise<void> {
    const kept = saved && (await readKey(saved.id));
    if (kept) [key, forVisit] = [kept.key, kept.keeping === 'visit'];
    const empty = form.querySelector<HTMLElement>(url ? '[type=password]' : '[name=address]');
    const needsTyping = !url || (!key && (isHosted || saved?.keyed));
    (needsTyping ? empty : form)?.focus();
    if (!needsTyping) await check();
  }

  onMount(() => {
    void begin();
    return reset;
  });
</script>

{#snippet address()}
  <TextField
    label="Address"
    name="address"
    inputmode="url"
    placeholder="http://localhost:9931/v1"
    hint={provider.kind === 'other' && !saved
      ? 'Any server that speaks OpenAI’s Chat Completions.'
      : undefined}
    readonly={Boolean(saved)}
    {...VERBATIM}
    bind:value={url}
    oninput={reset}
    onchange={check}
  />
{/snippet}

<form
  class="stack"
  tabindex="-1"
  bind:this={form}
  onsubmit={(event) => {
    event.preventDefault();
    void check();
  }}
>
  {#if id === 'openrouter' && isSecureContext && !models}
    <button type="button" class="button primary" onclick={signIn}>Sign in with OpenRouter</button>
  {/if}
  {#if !isHosted}{@render address()}{/if}
  <TextField
    label="Key"
    type="password"
    placeholder={isHosted ? 'Paste your key' : 'Only if the server asks for one'}
    {...VERBATIM}
    bind:value={key}
    oninput={() => {
      reset();
      rest = setTimeout(check, REST_MS);
    }}
  />
  {#if provider.keyPage && !models}
    <p class="small">
      <a href={provider.keyPage} target="_blank" rel="noreferrer">Get a key from {provider.name}</a>
    </p>
  {/if}
  <Switch
    label="Keep the key for this visit only"
    bind:checked={forVisit}
    onchange={() => saved && models && attempt(async () => void (await save()))}
  />
  {#if isHosted && !saved && !models}
    <details><summary>Use a proxy</summary>{@render address()}</details>
  {/if}
  {#if problem}
    <Callout style="danger" alert>{errorMessage(problem)}</Callout>
  {/if}
  <p class={['muted small', { 'visually-hidden': busy !== 'checking' }]} role="status">
    {busy === 'checking' ? 'Checking…' : models ? 'Connected. Pick a model.' : ''}
  </p>
  {#if !models}
    <div class="row">
      <button class="button">{problem ? 'Try again' : 'Show models'}</button>
      {#if problem instanceof ModelError && problem.kind !== 'key' && !isHosted}
        <button
          type="button"
          class="button quiet"
          onclick={() => {
            reset();
            models = [];
          }}
        >
          Type a model’s id instead
        </button>
      {/if}
    </div>
  {/if}
</form>
{#if models}<ModelPicker {models} onpick={pick} />{/if}

<style>
  form:focus {
    outline: none;
  }
</style>
