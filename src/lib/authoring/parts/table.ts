// What a world is made of. Editing, renaming, lint, the assistant and Studio all start from here.
import type * as W from '$lib/engine/world/types';
import { alone, atTop, inList, inTable, type Home } from './homes';

/** A field that the schema gains is named here by the compiler until it has a home. */
type DetailKey = Exclude<
  keyof W.World,
  (typeof HOMES)[keyof typeof HOMES]['path'][0] | 'taleloom' | 'id'
>;

export interface PartData {
  world: Pick<W.World, DetailKey>;
  question: W.Question;
  opening: W.Opening;
  entry: W.Entry;
  member: W.Member;
  group: W.Group;
  variable: W.Variable;
  behavior: W.Behavior;
  action: W.Action;
  rewrite: W.Rewrite;
  widget: W.Widget;
  theme: W.Theme;
  background: W.Background;
  portrait: W.Portrait;
  picture: W.Picture;
  audio: W.WorldAudio;
  track: W.Track;
  ui: Omit<W.CustomUi, 'files'>;
  file: string;
  test: W.Script;
}
export type PartKind = keyof PartData;

const HOMES = {
  question: inList(['questions']),
  opening: inList(['openings'], 'required'),
  entry: inList(['entries'], 'required'),
  member: inList(['cast']),
  group: inList(['groups']),
  variable: inTable(['variables']),
  behavior: inList(['behaviors'], 'required'),
  action: inList(['actions']),
  rewrite: inList(['rewrites']),
  widget: inList(['widgets']),
  theme: alone(['theme']),
  background: inList(['backgrounds']),
  portrait: inList(['portraits']),
  picture: inList(['pictures']),
  audio: alone(['audio']),
  track: inList(['audio', 'tracks'], 'required'),
  ui: alone(['ui'], 'files'),
  file: inTable(['ui', 'files']),
  test: inList(['tests']),
};

/** The fields that say what the world itself is. */
export const DETAILS = Object.keys({
  name: true,
  description: true,
  author: true,
  language: true,
  tags: true,
  cover: true,
  character: true,
  settings: true,
  addOns: true,
  carried: true,
  extra: true,
} satisfies Record<DetailKey, true>);

export const PARTS: Record<PartKind, Home> = { world: atTop(DETAILS), ...HOMES };

export const PART_KINDS = Object.keys(PARTS) as PartKind[];

export const isSingle = (kind: PartKind): boolean => PARTS[kind].form === 'single';
