// The screen of a world with code offers to run its messages' scripts. Anywhere else, none runs.
import { getContext, setContext, type Snippet } from 'svelte';
import type { ShownPart } from '$lib/engine/rewrites/shown';
import type { ScriptedPage } from '$lib/engine/rewrites/spans';

export interface ScriptedPart {
  page: ScriptedPage;
  nodeId: string;
  part: ShownPart;
}

/** `instead` draws what the player gets when the page cannot run, with the reason. */
export type ScriptRunner = Snippet<[scripted: ScriptedPart, instead: Snippet<[why: string]>]>;

const KEY = Symbol();

export const offerScriptRunner = (runner: () => ScriptRunner): unknown => setContext(KEY, runner);

export const scriptRunner = (): ScriptRunner | undefined =>
  getContext<(() => ScriptRunner) | undefined>(KEY)?.();
