import type { Problem } from '$lib/engine/world/problem';
import type { Persona, Rule, World } from '$lib/engine/world/types';
import { Report } from '../common/report';
import type { StoryFile } from './story';
import type { ChatLog } from './chat';
import type { FolderLink } from './link';

/** A world's files, by the path that it refers to them with. */
export type Assets = Record<string, Uint8Array>;

/** One of those files, or the way to read it. */
export type MediaFile = Uint8Array | { bytes(): Promise<Uint8Array> };
export type MediaFiles = Record<string, MediaFile>;

interface Reported {
  /** What the file was, in words. */
  format: string;
  report: Report;
  link?: FolderLink;
}

export interface ImportedWorld extends Reported {
  kind: 'world' | 'lorebook';
  world: World;
  assets: Assets;
  /** Further files, which are still in their zip or folder. Only `leavesMedia` leaves any. */
  unread?: MediaFiles;
  /** The YAML as its creator wrote it, when the file is our own. */
  source?: string;
  /** Puts that file's lines on problems that lint finds later. */
  locate?: (problems: Problem[]) => Problem[];
  /** It is meant to be added to another world. */
  part?: boolean;
}

export interface ImportedRule extends Reported {
  kind: 'rule';
  rule: Rule;
  /** The pack that its file makes, if that holds several. */
  pack?: string;
}

/** A persona, or a Flower character, which may be the player or the narrator's role. */
export interface ImportedCharacter extends Reported {
  kind: 'character';
  id: string;
  persona: Persona & { name: string };
  /** The file says that it is the player. */
  isPlayer?: boolean;
}

export interface ImportedChat extends Reported {
  kind: 'chat';
  chat: ChatLog;
}

export interface ImportedStory extends Reported {
  kind: 'story';
  file: StoryFile;
  assets: Assets;
  unread?: MediaFiles;
}

/** What was active when Flower last closed. */
export interface ImportedChoices extends Reported {
  kind: 'choices';
  world?: string;
  character?: string;
  rules: string[];
}

/** A file that we know, with nothing in it to keep. Its report says why. */
export interface Skipped extends Reported {
  kind: 'skipped';
}

export type Imported =
  | ImportedWorld
  | ImportedRule
  | ImportedCharacter
  | ImportedChat
  | ImportedStory
  | ImportedChoices
  | Skipped;

export const isWorld = (item: Imported): item is ImportedWorld =>
  item.kind === 'world' || item.kind === 'lorebook';

export function skipped(format: string, why: string): Skipped {
  const report = new Report();
  report.drop(why);
  return { kind: 'skipped', format, report };
}

/** What a person calls it. */
export function nameOf(item: Imported): string | undefined {
  if (isWorld(item)) return item.world.name;
  if (item.kind === 'rule') return item.rule.name;
  if (item.kind === 'character') return item.persona.name;
  if (item.kind === 'chat') return item.chat.name;
  return item.kind === 'story' ? item.file.story.name : undefined;
}
