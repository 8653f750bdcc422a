<script lang="ts">
  import type { PartChange } from '$lib/authoring/parts/changes';
  import { fieldChanges, changeTitle } from './describe-change';
  import type { Proposal } from './proposal.svelte';

  const TONES = { Add: 'good', Change: '', Remove: 'bad' };

  const { proposal, change }: { proposal: Proposal; change: PartChange } = $props();
  const { verb, noun, name } = $derived(changeTitle(change));
  let isOpen = $state(false);
</script>

<li>
  <input
    type="checkbox"
    aria-label={`${verb} ${noun} ${name}`.trim()}
    bind:checked={() => proposal.isChosen(change), (on) => proposal.choose(change, on)}
  />
  <details class="grow" bind:open={isOpen}>
    <summary>
      <span class="grow"><span class="noun">{noun}</span> {name}</span>
      <span class={['chip', TONES[verb]]}>{verb}</span>
    </summary>
    <dl>
      {#each isOpen ? fieldChanges(change) : [] as { label, hunks, isCode }, i (i)}
        <dt>{label}</dt>
        {#each hunks as { removed, added }, n (n)}
          <dd class={{ code: isCode }}>
            {#if removed}<del><span class="visually-hidden">Was: </span>{removed}</del>{/if}
            {#if added}<ins class={{ plain: verb === 'Add' }}>{added}</ins>{/if}
          </dd>{/each}
      {/each}
    </dl>
  </details>
  {#if proposal.isStale(change)}
    <p>You have edited this since. Ticking it writes over your edit.</p>
  {:else if change.kind === 'test' && verb !== 'Add'}
    <p>This is one of your own tests.</p>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    border-top: 1px solid var(--line);
  }
  input {
    margin-top: 0.7rem;
  }
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
    color: var(--text);
  }
  summary::after {
    content: '';
    flex: none;
    width: 0.4rem;
    height: 0.4rem;
    margin-inline: 0.2rem;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
  }
  details[open] > summary {
    margin: 0;
  }
  details[open] > summary::after {
    rotate: 225deg;
  }
  .noun {
    display: inline-block;
    color: var(--muted);
    font-weight: 400;
  }
  .noun::first-letter {
    text-transform: uppercase;
  }
  .chip {
    flex: none;
  }
  dl {
    padding-bottom: var(--space-3);
    font-size: var(--text-sm);
  }
  dt {
    margin-top: var(--space-2);
    color: var(--muted);
    font-size: var(--text-xs);
  }
  dd + dd {
    margin-top: var(--space-2);
  }
  .code {
    font: var(--text-xs) / 1.5 var(--mono);
  }
  del,
  ins {
    display: block;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  del,
  ins:not(.plain) {
    --tone: var(--bad);
    margin-top: 2px;
    padding: 0.15rem 0.5rem;
    border-left: 2px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 9%, transparent);
  }
  ins,
  ins:not(.plain) {
    --tone: var(--good);
    text-decoration: none;
  }
  p {
    flex-basis: 100%;
    padding: 0 0 var(--space-2) 1.9rem;
    color: var(--warn);
    font-size: var(--text-xs);
  }
</style>
