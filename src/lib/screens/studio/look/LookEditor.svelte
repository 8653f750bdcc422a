<script lang="ts">
  import Tabs from '$lib/ui/Tabs.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { playtestOf } from '../scratch/playtest-of';
  import BackgroundsEditor from './BackgroundsEditor.svelte';
  import FileNotices from './FileNotices.svelte';
  import HelpLine from './HelpLine.svelte';
  import PicturesEditor from './PicturesEditor.svelte';
  import PortraitsEditor from './PortraitsEditor.svelte';
  import ThemeEditor from './ThemeEditor.svelte';
  import WidgetsEditor from './WidgetsEditor.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const TABS = {
    widget: 'Widgets',
    theme: 'Theme',
    background: 'Backgrounds',
    portrait: 'Portraits',
    picture: 'Pictures',
  };
  let tab = $state<keyof typeof TABS>('widget');

  $effect(() => {
    const kind = draft.selected?.kind;
    if (kind && kind in TABS) tab = kind as keyof typeof TABS;
  });
</script>

<FileNotices {draft} />
<div class="stack look">
  <Tabs label="Look" tabs={TABS} bind:selected={tab}>
    <div class="stack">
      {#if tab === 'widget'}
        {#await playtestOf(draft) then play}<WidgetsEditor {draft} {play} />{/await}
      {:else if tab === 'theme'}
        <ThemeEditor {draft} />
      {:else if tab === 'background'}
        <BackgroundsEditor {draft} />
      {:else if tab === 'portrait'}
        <PortraitsEditor {draft} />
      {:else}
        <PicturesEditor {draft} />
      {/if}
    </div>
  </Tabs>
  <HelpLine section="theme" words="How themes and pictures work" />
</div>

<style>
  /* All five have to be in sight on a phone. */
  .look :global([role='tablist']) {
    flex-wrap: wrap;
    row-gap: 0;
  }
</style>
