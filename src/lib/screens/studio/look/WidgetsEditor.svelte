<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { readWidget, whyHidden } from '$lib/engine/stage/widgets';
  import type { Widget } from '$lib/engine/world/types';
  import type { Play } from '$lib/components/play/play.svelte';
  import WidgetView from '$lib/components/widgets/WidgetView.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import ItemCards from './ItemCards.svelte';
  import { menuOf } from '../fields/form';
  import { newWidget } from '../widgets/new-widget';
  import { WIDGET_EDITORS } from '../widgets/table';
  import Preview from './Preview.svelte';
  import WidgetForm from '../widgets/WidgetForm.svelte';

  const { draft, play }: { draft: WorldDraft; play: Play } = $props();
  const { world } = $derived(draft);

  function save(widgets: Widget[], label: string): void {
    draft.apply(patched(world, { widgets: dropIfEmpty(widgets) }), label);
  }
</script>

<ItemCards
  {draft}
  kind="widget"
  items={world.widgets}
  advice="Players already see a plain list of values. Add a bar, a map or an inventory to make it a game screen."
  title={(widget) => readWidget(world, play.state, widget).label}
  about={({ type }) => WIDGET_EDITORS[type].words}
  onchange={save}
>
  {#snippet fields(widget, set)}
    {const reason = $derived(whyHidden(world, play.state, widget))}
    <Preview {world}>
      <div class="sample">
        <WidgetView
          {play}
          shown={readWidget(world, play.state, widget)}
          compact={(widget.place ?? 'panel') !== 'panel'}
        />
      </div>
      {#if reason}<p class="muted small">The playtest does not show it now: {reason}.</p>{/if}
    </Preview>
    <WidgetForm {world} item={widget} {set} />
  {/snippet}
</ItemCards>
<AddMenu
  label="Add widget"
  options={menuOf(WIDGET_EDITORS)}
  onadd={(type) => save([...(world.widgets ?? []), newWidget(world, type)], 'Add widget')}
/>

<style>
  .sample {
    display: flex;
    width: min(19rem, 100%);
    min-height: 1.5rem;
    margin-inline: auto;
  }
  .sample:has(> :global(.picture)):not(:has(:global(img)))::after {
    content: 'No picture for the value in the playtest.';
    position: absolute;
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
