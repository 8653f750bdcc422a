<script lang="ts">
  import { goto } from '$app/navigation';
  import { describeClash } from '$lib/engine/add-ons/clashes';
  import { isInList, withoutUse, withShared } from '$lib/engine/add-ons/uses';
  import { sourceKey, type AddOn } from '$lib/engine/world/joined';
  import { isKit, KITS } from '$lib/formats/add-ons/kits';
  import { addOnCodeAllowed, defaultAddOns } from '$lib/library/add-ons/settings';
  import Callout from '$lib/ui/Callout.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import { worldLink } from '../links';
  import AllowedSites from '../media/AllowedSites.svelte';
  import { bringsCode, CODE_NOTICE, whatItBrings } from './describe';
  import type { AddOnEditing } from './editing';
  import type { Joiner } from './joining.svelte';

  const { addOn, editing, joiner }: { addOn: AddOn; editing: AddOnEditing; joiner: Joiner } =
    $props();
  const { name, source, standing, clashes, cameWith, use } = $derived(addOn);
  const { level, uses, onchange } = $derived(editing);
  const hint = $derived(
    [
      typeof cameWith === 'object' && `Comes with ${cameWith.name}.`,
      cameWith === 'world' && level === 'story' && 'Comes with the world.',
      source && isKit(source.id) ? KITS[source.id].about : whatItBrings(addOn),
    ]
      .filter(Boolean)
      .join(' '),
  );
  let isOn = $derived(standing !== 'off');

  async function toggle(wanted: boolean): Promise<void> {
    await joiner.switch(addOn, wanted);
    if (joiner.asking) isOn = !wanted;
  }

  async function remove(): Promise<void> {
    const [list, gone] = [editing, addOn];
    const others = withoutUse(uses, gone);
    const removed = uses.filter((it) => !others.includes(it));
    await onchange(others);
    const run = (): unknown =>
      isInList(list.uses, gone) || list.onchange([...list.uses, ...removed]);
    const kept = level === 'story' ? ' Its values come back if you add it again.' : '';
    toast(`${gone.name} is removed.${kept}`, { action: { label: 'Undo', run } });
  }

  async function makeDefault(): Promise<void> {
    const { enabled, share, ...plain } = use;
    await defaultAddOns.update((all) => [
      ...all.filter((it) => sourceKey(it) !== sourceKey(plain)),
      plain,
    ]);
    toast(`Every new story will start with ${name}. Change that in Settings.`);
  }

  const items = $derived(
    [
      level === 'story' && source && { label: 'Use in every new story', run: makeDefault },
      source &&
        !source.isKit && { label: 'Show in the library', run: () => goto(worldLink(source.id)) },
      isInList(uses, addOn) && { label: 'Remove', danger: true, run: remove },
    ].flatMap((item) => item || []),
  );
</script>

<li class="stack">
  <div class="head">
    <div class="grow">
      <Switch label={name} {hint} disabled={joiner.isBusy} bind:checked={isOn} onchange={toggle} />
    </div>
    <Menu label="More for {name}" small disabled={!items.length} {items} />
  </div>
  {#if standing === 'missing'}
    <Callout style="warning">
      It is not in your library. Put it back from the bin, or import it and add it again.
    </Callout>
  {:else if standing === 'clashing'}
    {const canShare = $derived(clashes.every((it) => it.canShare))}
    <Callout style="warning">
      It has not joined. {clashes.map(describeClash).join(' ')}
      {canShare ? 'Share what is there, or rename one in Studio.' : 'Rename one in Studio.'}
      {#snippet actions()}
        {#if canShare}
          <button class="button small" onclick={() => onchange(withShared(uses, addOn))}>
            Share and join
          </button>
        {/if}
      {/snippet}
    </Callout>
  {:else if standing === 'on' && source}
    {#if use.share?.length}<p class="muted note">Shares {use.share.join(', ')}.</p>{/if}
    {#if bringsCode(addOn)}
      <div class="inner">
        <Switch
          label="Run the code of {name}"
          hint={CODE_NOTICE}
          checked={source.runsCode ?? false}
          onchange={addOnCodeAllowed(source.id).set}
        />
      </div>
    {/if}
    {#if !source.isKit}<AllowedSites worldId={source.id} subject="It" />{/if}
  {/if}
</li>

<style>
  li {
    --gap: var(--space-2);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .note {
    font-size: var(--text-xs);
  }
  .inner {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
