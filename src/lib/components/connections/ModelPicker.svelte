<script lang="ts">
  import type { ModelFacts } from '$lib/engine/prompt/model-settings';
  import { fold } from '$lib/base/text';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import { sayFacts } from './format';

  const MOST_SHOWN = 50;

  const { models, onpick }: { models: ModelFacts[]; onpick: (model: ModelFacts) => void } =
    $props();
  let search = $state('');
  const typed = $derived(search.trim());
  const found = $derived.by(() => {
    const words = fold(typed).split(/\s+/);
    return models.filter(({ id, name = '' }) =>
      words.every((word) => fold(`${id} ${name}`).includes(word)),
    );
  });
</script>

<div class="stack">
  <TextField
    label="Model"
    type="search"
    placeholder={models.length ? `Search ${counted(models.length, 'model')}` : 'The model’s id'}
    hint={models.length ? undefined : 'No model is listed. Load one on the server, or type its id.'}
    autocapitalize="off"
    spellcheck={false}
    bind:value={search}
  />
  {#if found.length || typed}
    <ul class="bare-list" aria-label="Models">
      {#each found.slice(0, MOST_SHOWN) as model (model.id)}
        <li>
          <button type="button" onclick={() => onpick(model)}>
            {model.name || model.id}
            <span class="muted">{sayFacts(model)}</span>
          </button>
        </li>
      {:else}
        <li>
          <button type="button" onclick={() => onpick({ id: typed })}>
            Use “{typed}”<span class="muted">It is not on the list.</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if found.length > MOST_SHOWN}
    <p class="muted small">Search to see the other {found.length - MOST_SHOWN}.</p>
  {/if}
</div>

<style>
  ul {
    max-height: 17rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: 2.75rem;
    padding: var(--space-2) var(--space-3);
    border: 0;
    background: none;
    font-size: var(--text-sm);
    font-weight: 540;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--sunken);
  }
  span {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
