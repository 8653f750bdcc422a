import { stringify } from 'yaml';
import { isContainer, isTable, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import { ruleSchema } from '$lib/engine/world/schema/script';
import type { Entry, World } from '$lib/engine/world/types';
import { validate, validateWorld } from '$lib/engine/world/validate';
import { FormatError, valid } from '../common/format-error';
import type { Imported, ImportedCharacter, ImportedChoices, ImportedRule } from '../items/imported';
import type { ImportedWorld } from '../items/imported';
import { compact, extraFor, Loose, unlessEmpty } from '../common/loose';
import { titleOf } from '../common/picked-file';
import { Report } from '../common/report';
import { PLAY_THE_CHARACTER } from '../tavern/card-parts';

/** Lore longer than this is recalled by passage, as Flower meant it to be. */
const LONG_LORE = 1600;

function identify(source: Loose, path: string): { id: string; name: string } {
  const [id, name] = [source.word('id'), source.word('name')];
  return {
    id: id ?? (slug(name ?? titleOf(path), '_') || 'untitled'),
    name: name ?? id ?? titleOf(path),
  };
}

function noteUnknown(source: Loose, report: Report): void {
  for (const key of Object.keys(source.rest() ?? {})) report.drop('Fields that we do not use', key);
}

/** Flower would print a list or a table as it found it, so it is kept as text too. */
function prose(source: Loose, key: string): string | undefined {
  const value = source.peek(key);
  if (Array.isArray(value) && value.every((line) => typeof line === 'string')) {
    return source.words(key).join('\n');
  }
  return source.text(key) ?? (isContainer(value) ? stringify(value, { lineWidth: 0 }) : undefined);
}

function readWorld(source: Loose, path: string): ImportedWorld {
  const report = new Report();
  const [instructions, lore, scene, start] = [
    'system_prompt',
    'lore',
    'scene',
    'start_message',
  ].map((key) => prose(source, key));
  const entries: Entry[] = [];
  if (instructions)
    entries.push({ id: 'system-prompt', name: 'System prompt', text: instructions });
  if (lore) {
    const recall = lore.length > LONG_LORE || undefined;
    entries.push(compact({ id: 'lore', name: 'Lore', text: lore, recall }));
  }
  if (scene && start) {
    entries.push({ id: 'scene', name: 'Scene', text: scene, if: 'turn <= 1' });
    report.change('The scene is sent with the first turn, where Flower left it out');
  } else if (scene) report.change('With no start message, the scene is the opening');
  const opening = start ?? scene;
  const world = compact({
    taleloom: 1,
    ...identify(source, path),
    description: source.text('description'),
    openings: opening ? [{ id: 'start', text: opening }] : [],
    entries,
    extra: extraFor('flower', source.rest()),
  });
  noteUnknown(source, report);
  const checked = valid(validateWorld(world), 'world');
  return { kind: 'world', format: 'Flower world', world: checked, assets: {}, report };
}

function readCharacter(source: Loose, path: string): ImportedCharacter {
  const report = new Report();
  const { id, name } = identify(source, path);
  const persona = compact({ name, backstory: prose(source, 'persona') });
  noteUnknown(source, report);
  return { kind: 'character', format: 'Flower character', id, persona, report };
}

function readRule(source: Loose, path: string): ImportedRule {
  const report = new Report();
  const prompt = prose(source, 'prompt');
  if (!prompt) {
    throw new FormatError('This rule has no "prompt". Write what the model is told there.', 'rule');
  }
  const conflicts = unlessEmpty(source.words('conflicts'));
  const rule = validate(ruleSchema, compact({ ...identify(source, path), prompt, conflicts }));
  noteUnknown(source, report);
  return { kind: 'rule', format: 'Rule', rule: valid(rule, 'rule'), report };
}

function readChoices(source: Loose): ImportedChoices {
  const report = new Report();
  const model = source.word('model');
  if (model) report.drop('The model, which you choose when you connect one', model);
  return {
    kind: 'choices',
    format: 'Flower’s last choices',
    world: source.word('world_id'),
    character: source.word('character_id'),
    rules: source.words('rules'),
    report,
  };
}

/** An id beside Flower's own text outweighs whatever else a writer has added to the file. */
export const isPlainlyFlower = (data: JsonTable): boolean =>
  'id' in data &&
  ['lore', 'start_message', 'persona', 'prompt'].some((key) => typeof data[key] === 'string') &&
  !['taleloom', 'entries', 'spec', 'first_mes'].some((key) => key in data);

/** Flower's files do not say what they are, so their fields tell, or else their folder. */
export function readFlower(data: JsonTable, path: string): Imported | undefined {
  const source = new Loose(data);
  const has = (...keys: string[]): boolean => keys.some((key) => key in data);
  if (has('world_id', 'character_id', 'model_confirmed')) return readChoices(source);
  if (has('lore', 'start_message')) return readWorld(source, path);
  if (has('persona') && (has('id') || !isTable(data.persona))) return readCharacter(source, path);
  if (has('prompt') && has('id', 'name') && !has('negative_prompt')) return readRule(source, path);
  if (typeof data.scene === 'string') return readWorld(source, path);
  if (!has('id')) return undefined;
  if (has('system_prompt') || /(^|\/)worlds\//i.test(path)) return readWorld(source, path);
  if (/(^|\/)characters\//i.test(path)) return readCharacter(source, path);
  return /(^|\/)rules\//i.test(path) ? readRule(source, path) : undefined;
}

/** A character as the narrator's role: a world in which the model plays it. */
export function characterAsWorld({ id, persona: { name, backstory } }: ImportedCharacter): World {
  const entries = backstory ? [{ id: 'description', name: 'Description', text: backstory }] : [];
  const settings = { narrator: PLAY_THE_CHARACTER };
  return valid(validateWorld({ taleloom: 1, id, name, settings, entries }), 'persona');
}
