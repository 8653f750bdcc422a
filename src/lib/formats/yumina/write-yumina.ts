import { fixedRange, startingValue } from '$lib/engine/state/fit';
import type { JsonTable } from '$lib/base/json';
import type { Group, Variable, World } from '$lib/engine/world/types';
import { NEVER } from '../common/expression-text';
import { Loose, unlessEmpty, over } from '../common/loose';
import type { Report } from '../common/report';
import { UNPLACED } from './context';
import { isCharacter } from './entries';
import { PINNED_NOTE } from './read-yumina';
import { writeBehaviors } from './write-behaviors';
import { openingsIn } from './write-conditions';
import { plainEntry, writeEntry, writeOpening } from './write-entries';
import { writeAudio, writeCustomUi, writePictures, writeWidgets } from './write-presentation';
import { conditionsFor, kept, type Writing } from './writing';
import { noteLosses } from './losses';

const SCHEMA_VERSION = '21.0.0';

function activationOf(
  condition: string | undefined,
  name: string,
  writing: Writing,
): object | undefined {
  const greetingIds = openingsIn(condition);
  if (greetingIds) return { mode: 'greeting', greetingIds };
  if (condition === undefined) return undefined;
  return { mode: 'conditions', ...conditionsFor(condition, name, writing) };
}

function writeVariable(id: string, variable: Variable, writing: Writing): JsonTable {
  const { type, name = id, description, options, formula, precise } = variable;
  const { min, max } = fixedRange(variable);
  if (min !== variable.min || max !== variable.max)
    writing.report.drop('Ranges that are expressions', name);
  const { behaviorRules, onceTrue, enabled, maxRise, maxFall } = variable;
  if (!precise && (maxRise ?? maxFall) !== undefined) {
    writing.report.drop('Per-turn caps on variables without Precise tracking', name);
  }
  if (variable.player === 'hidden' && !kept(variable).internal) {
    writing.report.drop('Hiding a variable from the player', name);
  }
  if (
    formula &&
    /\b(and|or|not|contains|var|has|try|mentions|turn|count|where|any|all|map|keys|join|pick|it)\b/i.test(
      formula,
    )
  ) {
    writing.report.change(
      'Formulas with words that Yumina does not know need rewriting there',
      name,
    );
  }
  return over(kept(variable), {
    ...{ id, name, description, type, defaultValue: startingValue(variable), min, max, options },
    ...{ formula, behaviorRules, precise, deltaUp: maxRise, deltaDown: maxFall, onceTrue, enabled },
    aiAccess: variable.model === 'hidden' ? 'none' : variable.model,
    activation: activationOf(variable.if, name, writing),
    worldbookId: variable.group,
  });
}

function writeGroup(group: Group, writing: Writing): JsonTable {
  const { id, name = id, keys, leaveKeys: leaveKeywords, exclusive, openings } = group;
  const rest = kept(group);
  if (group.if === NEVER && (rest.enabled === false || rest.station)) return { ...rest, id, name };
  if (group.enabled === false) writing.report.change('Groups that start off start on', name);
  const activation =
    (keys && over({}, { mode: 'keywords', keywords: keys, leaveKeywords, exclusive })) ??
    (openings && { mode: 'greeting', greetingIds: openings }) ??
    activationOf(group.if, name, writing);
  return over({ activation: { mode: 'manual' }, ...rest }, { id, name, activation });
}

function writeEntries(writing: Writing): JsonTable[] {
  const { settings, character, openings, entries } = writing.world;
  const written = entries
    .filter(({ id }) => id !== PINNED_NOTE)
    .map((it) => writeEntry(it, writing));
  const content = settings?.narrator?.replace(/\{\{original\}\}/gi, '').trim();
  const first = Math.min(0, ...new Set(entries.map(({ order = 0 }) => order))) - 1;
  // Yumina takes `{{char}}` from the name of the first character entry.
  const unnamed = character && !written.some(({ role }) => isCharacter(role));
  return [
    ...(content
      ? [plainEntry({ id: 'narrator-basics', name: 'Narrator', content, position: first })]
      : []),
    ...(unnamed
      ? [plainEntry({ id: 'character-name', name: character, role: 'character', content: '' })]
      : []),
    ...written,
    ...openings.map(writeOpening),
  ];
}

function writeSettings({ settings = {}, entries }: World): JsonTable {
  const note = entries.find(({ id }) => id === PINNED_NOTE);
  return over(
    {},
    {
      playerName: settings.playerName,
      lorebookScanDepth: settings.scanDepth,
      lorebookRecursionDepth: settings.recursion && Math.min(settings.recursion, 10),
      lorebookBudgetPercent: settings.loreBudget,
      lorebookBudgetCap: settings.loreTokens,
      historyLimit: settings.historyLimit,
      variablesToAi: settings.showState,
      pinnedNote: note && { content: note.text, depth: note.depth ?? 1 },
    },
  );
}

/** A world in Yumina's newest schema. What it loses goes in the report. */
export function writeYumina(world: World, report: Report): JsonTable {
  const writing = { world, report };
  const rest = new Loose(kept(world));
  const unused = (key: string): JsonTable[] => rest.items(key).map(({ data }) => data);
  const { rules, reactions } = writeBehaviors(writing);
  const groups = world.groups?.filter(({ id }) => id !== UNPLACED) ?? [];
  const bound = world.entries.filter(({ slot }) => slot);
  const { id, name, description = '', author = '', language, tags } = world;
  noteLosses(world, report);
  if (!world.entries.some((entry) => kept(entry).portrait)) {
    for (const portrait of world.portraits ?? []) report.drop('Portraits', portrait.name);
  }
  return over(rest.data, {
    ...{ version: SCHEMA_VERSION, id, name, description, author, language, tags },
    avatar: /^(https?|data):/.test(world.cover ?? '') ? world.cover : undefined,
    entries: [...writeEntries(writing), ...unused('entries')],
    variables: Object.entries(world.variables).map((it) => writeVariable(...it, writing)),
    rules,
    reactions: unlessEmpty(reactions),
    worldbooks: unlessEmpty(groups.map((group) => writeGroup(group, writing))),
    loreUiBindings: unlessEmpty(
      bound.map(({ id: entryId, slot }) => ({ slotId: slot, entryId, conditions: [] })),
    ),
    components: [...writeWidgets(writing), ...unused('components')],
    ...writeAudio(writing),
    ...writePictures(writing),
    rootComponent: writeCustomUi(writing),
    settings: writeSettings(world),
  });
}
