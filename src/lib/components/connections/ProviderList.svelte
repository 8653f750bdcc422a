<script lang="ts">
  import { canRunModels } from '$lib/models/browser/support';
  import { IN_BROWSER, PROVIDERS } from '$lib/models/providers';
  import { listConnections, type Connection } from '$lib/library/connections/connections';
  import { live } from '../live';

  interface Props {
    onpick: (provider: string, saved?: Connection) => void;
    onclose: () => void;
  }
  const { onpick, onclose }: Props = $props();
  const connections = live(listConnections);
  const GROUPS = [
    { title: 'With a key', hosted: true },
    { title: 'On your own server', hosted: false },
  ];
</script>

{#snippet tile(name: string, onclick: (() => void) | undefined, note?: string)}
  <button type="button" class="button tile" disabled={!onclick} {onclick}>
    <span class="truncate">{name}</span>
    {#if note}<span class="note truncate">{note}</span>{/if}
  </button>
{/snippet}

<p class="muted small">
  A model narrates your story. Your key stays on this device and goes only to its provider.
</p>
{#if connections.current?.length}
  <section>
    <h3 class="eyebrow">Saved</h3>
    {#each connections.current as saved (saved.id)}
      {@render tile(saved.name, () => onpick(saved.provider, saved), saved.model)}
    {/each}
  </section>
{/if}
{#each GROUPS as { title, hosted } (title)}
  <section>
    <h3 class="eyebrow">{title}</h3>
    {#each Object.entries(PROVIDERS).filter(([, { kind }]) => (kind === 'hosted') === hosted) as [id, { name }] (id)}
      {@render tile(
        name,
        () => onpick(id),
        id === 'openrouter' ? 'Most models, one sign-in' : undefined,
      )}
    {/each}
  </section>
{/each}
<section>
  <h3 class="eyebrow">With no key</h3>
  {#if canRunModels()}
    {@render tile('In this browser', () => onpick(IN_BROWSER), 'A small model, offline')}
  {:else}
    {@render tile('In this browser', undefined, 'Needs a newer browser')}
  {/if}
  <a class="button tile" href="#/tour" onclick={onclose}>
    Watch the tour<span class="note">One minute, recorded</span>
  </a>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  h3,
  .tile:nth-of-type(1):nth-last-of-type(odd):not(a, :has(+ a)) {
    grid-column: 1 / -1;
  }
  .tile {
    flex-direction: column;
    align-items: stretch;
    gap: 0.1rem;
    padding-block: var(--space-2);
    text-align: start;
  }
  .note {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
