// What an import must ask before it saves anything.
import { fold, shorten } from '$lib/base/text';
import type { Rule, World } from '$lib/engine/world/types';
import { isWorld, type Imported, type ImportedWorld } from '$lib/formats/items/imported';
import { asText, keptFor, Loose } from '$lib/formats/common/loose';
import { withoutSources } from '$lib/formats/add-ons/carried';
import type { FileResult } from '$lib/formats/read-files';
import { REWRITES_APART, TAVERN } from '$lib/formats/tavern/card-parts';
import { undrawnTags } from '$lib/formats/tavern/unrun';
import { db } from '$lib/storage/database';
import { isSoundWorld } from '../soundness';
import { isSame } from '../merge/same';
import { listRules, type ListedRule } from '../rules/rules';
import { openWorld } from '../worlds/bundled';
import { readShelf, type ShelfWorld } from '../worlds/shelf';

/** A world in the library, by its id, or one of the same import. */
export type Destination = { into: string | ImportedWorld };
export type ImportAnswer = 'new' | 'player' | 'narrator' | Destination | { update: string };

export interface Option {
  label: string;
  answer: ImportAnswer;
}

export interface ImportChoice {
  text: string;
  /** The first is the default. */
  options: Option[];
}

const NEWEST_SEARCHED = 10;

interface Known {
  shelf: ShelfWorld[];
  binned: Pick<ShelfWorld, 'id' | 'slug' | 'name'>[];
  arriving: ImportedWorld[];
}

/** Every world that something could go into. Those that `fits` picks come back apart. */
function targets(
  { shelf, arriving }: Known,
  label: (name: string) => string,
  fits: (name: string, arrival?: ImportedWorld) => boolean,
): [likely: Option[], others: Option[]] {
  const all = [
    ...arriving.map((into) => ({ name: into.world.name, into, arrival: into })),
    ...shelf.map(({ name, id: into }) => ({ name, into, arrival: undefined })),
  ];
  const optionsWhere = (wanted: boolean): Option[] =>
    all
      .filter(({ name, arrival }) => fits(name, arrival) === wanted)
      .map(({ name, into }) => ({ label: label(name), answer: { into } }));
  return [optionsWhere(true), optionsWhere(false)];
}

export const isSameRule = ({ uid, pack, isOwn, ...here }: ListedRule, rule: Rule): boolean =>
  isSame(here, rule);

/** The worlds here that have a slug, those in the bin last. Where there are several, `which` tells them apart. */
function namesakesOf(
  wanted: string,
  { shelf, binned }: Known,
): { id: string; stories?: number; which: string }[] {
  const all = [...shelf, ...binned].filter(({ slug }) => slug === wanted);
  return all.map(
    ({ id, name, stories, description }: Known['binned'][0] & Partial<ShelfWorld>) => ({
      id,
      stories: stories?.length,
      which:
        all.length > 1 ? ` (${shorten([name, description].filter(Boolean).join(': '), 60)})` : '',
    }),
  );
}

/** The names of the newest worlds that have a tag which these rewrites draw. */
async function waitingFor({ rewrites }: World, { shelf }: Known): Promise<string[]> {
  if (!rewrites) return [];
  const records = await db.worlds.bulkGet(shelf.slice(0, NEWEST_SEARCHED).map(({ id }) => id));
  const isDrawn = (tag: string): boolean =>
    rewrites.some(({ find }) => find.includes(tag.replace(/\W/g, '')));
  return records.flatMap((it) =>
    it && isSoundWorld(it) && undrawnTags(it.world).some(isDrawn) ? it.world.name : [],
  );
}

async function aboutWorld(item: ImportedWorld, known: Known): Promise<ImportChoice> {
  const there = namesakesOf(item.world.id, known);
  const update = there.map(({ id, stories, which }): Option => {
    const kept = stories ? `, and keep its ${stories} ${stories > 1 ? 'stories' : 'story'}` : '';
    const then = stories === undefined ? ', and bring it back from the bin' : kept;
    return { label: `Update it${then}${which}`, answer: { update: id } };
  });
  if (!item.part) {
    const isBinned = there[0]?.stories === undefined;
    const text = isBinned ? 'This world is in the bin.' : 'This world is already here.';
    return { text, options: [{ label: 'Import a copy', answer: 'new' }, ...update] };
  }
  const waiting = await waitingFor(item.world, known);
  const namesThisBook = (name: string, arrival?: ImportedWorld): boolean =>
    waiting.includes(name) ||
    (!!item.world.rewrites &&
      !!arrival?.report.dropped.some(({ what }) => what === REWRITES_APART)) ||
    asText(new Loose(keptFor(TAVERN, arrival?.world)).part('extensions').peek('world')) ===
      item.world.name;
  const [likely, others] = targets(known, (name) => `Add it to ${name}`, namesThisBook);
  const alone: Option = { label: 'Make it a new world', answer: 'new' };
  return { text: 'Where should it go?', options: [...likely, alone, ...update, ...others] };
}

/** `cameWith` is the world that was in the same file. */
async function about(
  item: Imported,
  known: Known,
  cameWith?: ImportedWorld,
): Promise<ImportChoice | undefined> {
  if (isWorld(item)) return aboutWorld(item, known);
  if (item.kind === 'character') {
    if (item.isPlayer) return undefined;
    const options: Option[] = [
      { label: 'I do: it is my persona', answer: 'player' },
      { label: 'The narrator does: make it a world', answer: 'narrator' },
    ];
    return { text: 'Who plays this character?', options };
  }
  if (item.kind === 'chat') {
    if (cameWith) return { text: '', options: [{ label: '', answer: { into: cameWith } }] };
    const isCharacter = (name: string): boolean => fold(name) === fold(item.chat.character ?? '');
    const [likely, others] = targets(known, String, isCharacter);
    const label = item.chat.cast
      ? 'A new world, with its speakers as the cast'
      : 'A new world, with no card or lore';
    const bare: Option = { label, answer: 'new' };
    return { text: 'Which world is this a story of?', options: [...likely, bare, ...others] };
  }
  if (item.kind === 'rule') {
    const namesakes = (await listRules()).filter(({ id, isOwn }) => isOwn && id === item.rule.id);
    const [there] = namesakes;
    if (!there || namesakes.some((rule) => isSameRule(rule, item.rule))) return undefined;
    const options: Option[] = [
      { label: 'Import a copy', answer: 'new' },
      { label: 'Update it', answer: { update: there.uid } },
    ];
    return { text: 'You have another rule with this id.', options };
  }
  if (item.kind !== 'story') return undefined;
  const { world } = item.file;
  const options: Option[] = [];
  for (const { id, stories, which } of namesakesOf(world.id, known)) {
    const label = `The world that is ${stories === undefined ? 'in the bin' : 'here'}${which}`;
    options.push({ label, answer: { into: id } });
    const here = (await openWorld(id).catch(() => undefined))?.world;
    if (here && isSame(withoutSources(here), withoutSources(world)))
      return { text: '', options: options.slice(-1) };
  }
  options.unshift({ label: 'A copy of the world that it came with', answer: 'new' });
  return { text: `${world.name} is here in another version. Which should it play in?`, options };
}

/** A question for each result, or none. One with a single option need not be put. */
export async function questionsAbout(
  results: Pick<FileResult, 'path' | 'partOf' | 'item'>[],
): Promise<(ImportChoice | undefined)[]> {
  const arriving = results.flatMap(({ item }) => (item && isWorld(item) && !item.part ? item : []));
  const binned = await db.worldCards.filter((card) => !!card.deletedAt).toArray();
  const known = { shelf: await readShelf(), binned, arriving };
  const byPath = new Map(results.map(({ path, item }) => [path, item]));
  return Promise.all(
    results.map(({ item, partOf = '' }) => {
      const whole = byPath.get(partOf);
      return item && about(item, known, whole && isWorld(whole) && !whole.part ? whole : undefined);
    }),
  );
}
