// What an export to Yumina leaves out. Each list names what is carried, so a new field is never lost unsaid.
import { own } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import type { Report } from '../common/report';

const KEY_OPTIONS = 'secondaryKeys secondaryLogic wholeWords';

/** The fields that a writer either writes or reports itself. */
const HANDLED = {
  world: `taleloom description author language tags cover character settings openings entries groups
    variables behaviors actions widgets backgrounds portraits pictures audio ui`,
  settings:
    'playerName narrator scanDepth recursion loreBudget loreTokens historyLimit showState pairs',
  entries: `text section keys ${KEY_OPTIONS} if always enabled group slot order priority ignoreBudget depth
    spreads matchIn weight preferred scored looseWords`,
  variables: `type description start min max maxRise maxFall options formula behaviorRules model player
    precise onceTrue enabled if group formerly open`,
  behaviors:
    'description when if then otherwise priority cooldown maxFires chance enabled group code',
  actions: 'if hidden',
};

const TIMERS = 'Entries’ timers';
const DRAWS = 'Entries’ chance and pools';
const FIELDS = 'The types and limits of fields';
const ACTION_RULES = 'Actions’ parameters, requirements, checks and effects';

const WORDS: Record<string, string> = {
  theme: 'The theme',
  tests: 'The world’s tests',
  questions: 'The start form',
  rewrites: 'Rewrites',
  ...{ addOns: 'Add-ons', carried: 'Add-ons' },
  cast: 'The cast',
  knownTo: 'Keeping an entry or a variable to some of the cast',
  lesson: 'Leaving out the lesson on directives',
  ...{ sticky: TIMERS, cooldown: TIMERS, delay: TIMERS, chance: DRAWS, pools: DRAWS },
  matchCase: 'Matching by letter case',
  scanDepth: 'An entry’s own scan depth',
  scanNames: 'Matching speakers’ names',
  scanAlso: 'Seeking keys in the persona or in other texts',
  level: 'Levels of recursion',
  recall: 'Recall of long lore, which is sent whole',
  each: 'Repeating for each row',
  ...{ fields: FIELDS, rows: FIELDS },
  show: 'Showing only the rows in play',
  unique: 'Lists that hold each item once',
  spent: 'Refusing to overdraw a number',
  keep: 'Keeping a value for the next story',
  means: 'Doing an action in words',
  ...Object.fromEntries(
    ['params', 'require', 'then', 'check', 'pass', 'fail'].map((key) => [key, ACTION_RULES]),
  ),
};

export function noteLosses(world: World, report: Report): void {
  const { settings = {}, entries, behaviors, actions = [] } = world;
  const variables = Object.entries(world.variables).map(([id, variable]) => ({ id, ...variable }));
  const items = { world: [world], settings: [settings], entries, variables, behaviors, actions };
  for (const [part, list] of Object.entries<object[]>(items)) {
    const handled = new Set(`id name extra ${own(HANDLED, part)}`.split(/\s+/));
    for (const item of list) {
      const { id, name = id } = item === world ? {} : (item as { id?: string; name?: string });
      for (const [key, value] of Object.entries(item)) {
        const isSet = Array.isArray(value)
          ? value.length > 0
          : value !== undefined && value !== false;
        if (isSet && !handled.has(key)) report.drop(own(WORDS, key) ?? `“${key}” in ${part}`, name);
      }
    }
  }
  for (const { id, name = id, text } of [...world.openings, ...entries]) {
    if (/\{\{\s*=|<%/.test(text))
      report.drop('Expressions and templates in text, which stay as written', name);
  }
  if (actions.length) report.drop('Buttons for actions');
}
