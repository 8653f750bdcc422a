import type { Component } from 'svelte';
import type { Draft } from './draft.svelte';

export type LoadPanel = () => Promise<{ default: Component<{ draft: Draft }> }>;
export interface Panel {
  name: string;
  load: LoadPanel;
}

const FILES = import.meta.glob([
  './*/{WorldMap,Tests,AutoPlay,LookEditor,AudioEditor,CodeEditor,YamlView,SpecTools}.svelte',
  './*/{Playtest,Problems,Assistant}.svelte',
]) as Record<string, LoadPanel | undefined>;

function present(files: Record<string, string>): Panel[] {
  return Object.entries(files).flatMap(([name, file]) => {
    const load = FILES[file];
    return load ? [{ name, load }] : [];
  });
}

/** These take the editor's place. */
export const TOOLS = present({
  Map: './map/WorldMap.svelte',
  Tests: './tests/Tests.svelte',
  'Auto-play': './auto-play/AutoPlay.svelte',
  Look: './look/LookEditor.svelte',
  Audio: './look/AudioEditor.svelte',
  Code: './code/CodeEditor.svelte',
  YAML: './yaml/YamlView.svelte',
  'World Spec': './assistant/SpecTools.svelte',
});

/** These stand beside it. */
export const COMPANIONS = present({
  Playtest: './playtest/Playtest.svelte',
  Problems: './problems/Problems.svelte',
  Assistant: './assistant/Assistant.svelte',
});

/** The tool that edits each kind of item that has no form of its own. */
export const TOOL_OF_KIND: Record<string, string | undefined> = {
  widget: 'Look',
  background: 'Look',
  portrait: 'Look',
  picture: 'Look',
  track: 'Audio',
  test: 'Tests',
};
