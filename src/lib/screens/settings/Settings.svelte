<script lang="ts">
  import type { Component } from 'svelte';
  import { goto } from '$app/navigation';
  import Page from '$lib/ui/Page.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import AddOnSettings from './AddOnSettings.svelte';
  import ConnectionsSettings from './connections/ConnectionsSettings.svelte';
  import PersonaSettings from './PersonaSettings.svelte';
  import RewriteSettings from './RewriteSettings.svelte';
  import RuleSettings from './RuleSettings.svelte';
  import StorageSettings from './storage/StorageSettings.svelte';
  import SyncSettings from './sync/SyncSettings.svelte';
  import AppearanceSettings from './AppearanceSettings.svelte';

  const { section }: { section?: string } = $props();
  const SECTIONS: [id: string, label: string, Component][] = [
    ['connections', 'Connections', ConnectionsSettings],
    ['personas', 'Personas', PersonaSettings],
    ['rules', 'Rules', RuleSettings],
    ['add-ons', 'Add-ons', AddOnSettings],
    ['rewrites', 'Rewrites', RewriteSettings],
    ['storage', 'Storage', StorageSettings],
    ['sync', 'Sync', SyncSettings],
    ['theme', 'Theme', AppearanceSettings],
  ];
  const tabs = Object.fromEntries(SECTIONS.map(([id, label]) => [id, label]));
  let selected = $derived(
    section && Object.hasOwn(tabs, section) ? section : (SECTIONS[0]?.[0] ?? ''),
  );
  const Section = $derived(SECTIONS.find(([id]) => id === selected)?.[2]);

  function select(id: string): void {
    selected = id;
    void goto(`#/settings/${id}`, { replaceState: true, keepFocus: true, noScroll: true });
  }
</script>

<Page title="Settings" narrow>
  <h1>Settings</h1>
  <div class="stack">
    <Tabs label="Settings" {tabs} bind:selected={() => selected, select}><Section /></Tabs>
  </div>
</Page>

<style>
  div {
    --gap: var(--space-5);
  }
</style>
