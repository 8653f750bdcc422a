import type { LucideIcon } from '@lucide/svelte';
import Braces from '@lucide/svelte/icons/braces';
import Code from '@lucide/svelte/icons/code';
import Dices from '@lucide/svelte/icons/dices';
import FileText from '@lucide/svelte/icons/file-text';
import ListChecks from '@lucide/svelte/icons/list-checks';
import Music from '@lucide/svelte/icons/music';
import Palette from '@lucide/svelte/icons/palette';
import Puzzle from '@lucide/svelte/icons/puzzle';
import Replace from '@lucide/svelte/icons/replace';
import Workflow from '@lucide/svelte/icons/workflow';
import type { Component } from 'svelte';
import type { Kind } from '$lib/authoring/edit/items';
import type { PartKind } from '$lib/authoring/parts/table';
import type { WorldDraft } from '../draft/draft.svelte';

export interface StudioPanel {
  name: string;
  load: () => Promise<{ default: Component<{ draft: WorldDraft }> }>;
}

/** These take the editor's place. */
export const TOOL_PANELS: (StudioPanel & { icon: LucideIcon })[] = [
  { name: 'Look', icon: Palette, load: () => import('../look/LookEditor.svelte') },
  { name: 'Audio', icon: Music, load: () => import('../look/AudioEditor.svelte') },
  { name: 'Rewrites', icon: Replace, load: () => import('../rewrites/RewritesEditor.svelte') },
  { name: 'Add-ons', icon: Puzzle, load: () => import('../add-ons/AddOnsEditor.svelte') },
  { name: 'Map', icon: Workflow, load: () => import('../map/WorldMap.svelte') },
  { name: 'Tests', icon: ListChecks, load: () => import('../tests/Tests.svelte') },
  { name: 'Auto-play', icon: Dices, load: () => import('../auto-play/AutoPlay.svelte') },
  { name: 'YAML', icon: Braces, load: () => import('../yaml/YamlView.svelte') },
  { name: 'Code', icon: Code, load: () => import('../code/CodeEditor.svelte') },
  { name: 'World Spec', icon: FileText, load: () => import('../assistant/SpecTools.svelte') },
];

/** These stand beside it. */
export const COMPANIONS: StudioPanel[] = [
  { name: 'Playtest', load: () => import('../playtest/Playtest.svelte') },
  { name: 'Problems', load: () => import('../problems/Problems.svelte') },
  { name: 'Assistant', load: () => import('../assistant/Assistant.svelte') },
];

/** The tool that edits each kind of item that has no form of its own. */
export const TOOL_OF_KIND: Record<Exclude<PartKind, Kind | 'world'>, string> &
  Record<string, string | undefined> = {
  theme: 'Look',
  audio: 'Audio',
  ui: 'Code',
  file: 'Code',
  widget: 'Look',
  background: 'Look',
  portrait: 'Look',
  picture: 'Look',
  track: 'Audio',
  test: 'Tests',
  rewrite: 'Rewrites',
};
