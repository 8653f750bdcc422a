<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Kind } from '$lib/authoring/edit/items';
  import { partKey, refTo } from '$lib/authoring/parts/parts';
  import { fold } from '$lib/base/text';
  import Empty from '$lib/ui/Empty.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddDialog from '../parts/AddDialog.svelte';
  import { playtestOf } from '../scratch/playtest-of';
  import { excerptOf } from './excerpt';
  import { boxesOf, type Box } from './graph';
  import { litBy } from './lit';
  import MapBox from './MapBox.svelte';
  import MapPicture from './MapPicture.svelte';

  const ADDED: Kind[] = ['variable', 'behavior', 'action', 'entry'];
  const MOST_LOOSE = 24;
  /** With fewer boxes, the eye finds one sooner than a search does. */
  const SEARCH_FROM = 20;

  const { draft }: { draft: WorldDraft } = $props();
  let adding = $state<Kind>();
  let query = $state('');
  let play = $state.raw<Play>();
  $effect(() => void playtestOf(draft).then((found) => (play = found)));

  const byKey = $derived(boxesOf(draft.settled));
  const all = $derived([...byKey.values()]);
  const wanted = $derived(fold(query.trim()));
  const found = $derived(wanted ? all.filter(({ name }) => fold(name).includes(wanted)) : all);
  const centre = $derived.by(() => {
    if (!wanted) return draft.selected && byKey.get(partKey(draft.selected));
    const linked = found.filter(({ arrows }) => arrows.length);
    return linked.find(({ name }) => fold(name) === wanted) ?? linked[0];
  });
  const excerpt = $derived(excerptOf(all, centre));
  const lit = $derived(play ? litBy(play) : new Map<string, string>());
  const loose = $derived(found.filter(({ arrows }) => !arrows.length));
  const open = ({ item }: Box): void => draft.open(refTo(item));
</script>

<div class="row">
  {#each ADDED as kind (kind)}
    <button class="button small" onclick={() => (adding = kind)}>
      <Plus aria-hidden="true" />New {kind}
    </button>
  {/each}
</div>
{#if all.length >= SEARCH_FROM}
  <input
    type="search"
    aria-label="Find on the map"
    placeholder="Find on the map"
    bind:value={query}
  />
{/if}
<p class="muted small" role="status">
  {#if wanted && !found.length}
    Nothing on the map has that name.
  {:else if !excerpt.isWhole}
    Too much for one picture: these are the {excerpt.boxes.length} items nearest to {centre?.arrows
      .length
      ? centre.name
      : 'the busiest one'}. Find another to move there.
  {:else if all.length}
    Press an item to open it. What the playtest’s last move fired, sent or changed lights up.
  {/if}
</p>
{#if excerpt.boxes.length}
  <MapPicture {excerpt} {centre} {lit} onopen={open} />
{:else}
  <Empty
    title="No arrows yet"
    text="Make a variable, then a behavior that changes it or an entry that waits for it. Arrows show what reads and writes what."
  />
{/if}
{#if loose.length}
  <section class="stack" aria-label="Items with no arrows">
    <h3 class="eyebrow">With no arrows</h3>
    <div class="row">
      {#each loose.filter(({ key }, i) => i < MOST_LOOSE || lit.has(key)) as box (box.key)}
        <MapBox {box} lit={lit.get(box.key)} onclick={() => open(box)} />
      {/each}
    </div>
    {#if loose.length > MOST_LOOSE}
      <p class="muted small">
        There are {loose.length.toLocaleString('en')} in all. Find one by its name.
      </p>
    {/if}
  </section>
{/if}
{#if adding}<AddDialog {draft} kind={adding} onclose={() => (adding = undefined)} />{/if}
