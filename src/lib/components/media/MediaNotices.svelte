<!-- Names the files that could not be used, and asks before any is loaded from the web. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { shorten } from '$lib/base/text';
  import Callout from '$lib/ui/Callout.svelte';
  import { addOnNaming } from './add-on-media';
  import { mediaFaults, type MediaFault } from './load-media';
  import { allowedSites, setAllowedSites, siteOf } from './remote-media';

  const { worldId }: { worldId: string } = $props();
  const CAUSES: Record<Exclude<MediaFault, 'not allowed'>, string> = {
    missing: 'is not among this world’s files',
    undecodable: 'is damaged, or in a format that this browser cannot read',
    unreachable: 'could not be fetched: its site is down, or does not share it with other sites',
    'too large': 'is over the limit for one file',
  };
  const MOST_NAMED = 3;

  const dismissed = new SvelteSet<string>();
  const faults = $derived([...mediaFaults.values()].filter((each) => each.worldId === worldId));
  const refused = $derived(
    faults
      .filter(({ media, fault }) => fault === 'not allowed' && !dismissed.has(siteOf(media)))
      .map(({ media }) => ({ site: siteOf(media), addOn: addOnNaming(worldId, media) })),
  );
  /** The world and each add-on are asked about in turn. */
  const addOn = $derived(refused[0]?.addOn);
  const sites = $derived([
    ...new Set(refused.flatMap((it) => (it.addOn?.id === addOn?.id ? it.site : []))),
  ]);
  const broken = $derived(
    faults
      .flatMap(({ media, fault }) =>
        fault === 'not allowed' ? [] : `${shorten(media, 80)} ${CAUSES[fault]}.`,
      )
      .filter((line) => !dismissed.has(line)),
  );

  const dismiss = (all: string[]): void => all.forEach((each) => dismissed.add(each));

  async function allow(named: string[]): Promise<void> {
    const id = addOn?.id ?? worldId;
    await setAllowedSites(id, [...(await allowedSites(id).get()), ...named]);
  }
</script>

<div class="stack" role="status">
  {#if sites.length}
    {const named = $derived(sites.slice(0, MOST_NAMED))}
    <Callout>
      {addOn ? `The add-on ${addOn.name}` : 'This world'} has pictures, fonts or sound on
      <strong>{named.join(', ')}</strong>. Loading them shows that site your network address.
      {#snippet actions()}
        <button class="button small" onclick={() => allow(named)}>
          Load for this {addOn ? 'add-on' : 'world'}
        </button>
        <button class="button small quiet" onclick={() => dismiss(sites)}>Not now</button>
      {/snippet}
    </Callout>
  {/if}
  {#if broken.length}
    <Callout style="warning">
      {broken.slice(0, MOST_NAMED).join(' ')}
      {#if broken.length > MOST_NAMED}So it is with {broken.length - MOST_NAMED} more.{/if}
      Play goes on without {broken.length > 1 ? 'them' : 'it'}.
      {#snippet actions()}
        <button class="button small quiet" onclick={() => dismiss(broken)}>Dismiss</button>
      {/snippet}
    </Callout>
  {/if}
</div>

<style>
  div {
    --gap: var(--space-2);
    flex: none;
    width: min(var(--measure) + 1.5rem, 100% - 1.25rem);
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
  div:has(:global(*)) {
    padding-block: var(--space-2);
  }
</style>
