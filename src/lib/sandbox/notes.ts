// All that the app tells the frame. No key, connection or other world's data belongs here.
import type { JsonTable } from '$lib/base/json';
import type { ScriptedPage } from '$lib/engine/rewrites/spans';
import type { Patch } from '$lib/engine/state/patch';
import type { MessageLook } from '$lib/ui/foreign-look';
import type { StoryData, StoryEntry, StoryMessage } from './api';
import type { FormStep } from './calls';
import type { CompiledUi } from './compile';

export interface MessageRecord extends Omit<StoryMessage, 'stateSnapshot'> {
  /** What happened to the variables since the message before. Snapshots are built from these. */
  patch: Patch;
  /** Its changes, in the player's words. */
  chips: string[];
  /** Who alone heard it, in words. */
  whisper?: string;
  /** The scene pictures that it showed. */
  pictures: { file: string; caption: string }[];
}

/** The story as the frame sees it. */
export interface View extends Omit<
  StoryData,
  'globalVariables' | 'messages' | 'entries' | 'greetingContent'
> {
  /** Variable ids by display name. */
  names: Record<string, string>;
  allEntries: StoryEntry[];
  entriesOff: string[];
  slotsOn: string[];
  draft: string;
  /** The newest words can be read as another action. */
  canReread: boolean;
  volumes: { bgm: number; sfx: number };
}

export interface Start {
  ui: CompiledUi & { surface: 'screen' | 'message' };
  storage: [key: string, value: string][];
  /** The app's serif, which the frame cannot load for itself. */
  fonts: { style: string; bytes: ArrayBuffer }[];
}

/** A message as its script sees it. */
export interface MessageView {
  /** Its place in the chat, as SillyTavern counts. */
  id: number;
  role: 'user' | 'assistant';
  text: string;
  isNewest: boolean;
  opening: number;
  names: { user: string; char: string };
  values: JsonTable;
}

export type Note =
  | {
      type: 'page';
      page: ScriptedPage;
      storage: Start['storage'];
      language: string;
      screenHeight: number;
      formSteps: FormStep[];
    }
  | { type: 'message'; view: MessageView }
  | { type: 'look'; look: MessageLook }
  | ({ type: 'start' } & Start)
  /** Only what changed. The first `keep` messages stay, and `add` follows them. */
  | { type: 'view'; changes: Partial<View>; messages?: { keep: number; add: MessageRecord[] } }
  | { type: 'answer'; id: number; value?: unknown; error?: string }
  | { type: 'part'; id: number; text: string }
  | { type: 'audioEnded'; track: string }
  /** The world's files, or the sites that it may load from, are different. */
  | { type: 'assetsChanged' }
  | { type: 'ping' };
