// Macros that character cards and lorebooks use. A variable with the same id wins over these.
import { printValue, type JsonTable } from '$lib/base/json';
import { valueAtPath } from '../expression/values';
import { variablesShownTo } from '../state/access';
import { withNamedKeys } from '../state/player';
import { splitPath } from '../state/targets';
import { viewFor } from '../state/view';
import type { Step } from '../step/step';
import { BUILT_IN_MACROS, type Macro } from './built-in';
import { CONDITION_MACROS } from './conditions';
import { VARIABLE_MACROS } from './variable-macros';

const nothing: Macro = () => '';
/** Marks the macros inside a card's field, so that a field cannot bring itself in for ever. */
const INSIDE_FIELD = '>field';

/** A card's field, which import keeps as the entry with this id. */
const cardField =
  (id: string): Macro =>
  ({ step, place, expand }) => {
    const text = step.world.entries.find((entry) => entry.id === id)?.text;
    if (step.scene.view?.entries.has(id)) return '';
    return !text || place.includes(INSIDE_FIELD) ? '' : expand(text, place + INSIDE_FIELD);
  };

/** MVU's `stat_data`: every value, without what is hidden from the model. */
export function statData({ world, state, scene }: Step): JsonTable {
  const shown = variablesShownTo('model', world, state);
  const values = shown.map(({ id }) => [id, viewFor('model', world, state, id)]);
  return withNamedKeys(Object.fromEntries(values) as JsonTable, scene) as JsonTable;
}

const messageVariable: Macro = ({ step, argument }) => {
  const values = statData(step);
  const path = splitPath(argument).filter((key, i) => i || key !== 'stat_data');
  // MVU keeps a value as `[value, "description"]`, so its cards end a path with `[0]`.
  const unpaired = path.at(-1) === '0' ? valueAtPath(values, path.slice(0, -1)) : undefined;
  return printValue(valueAtPath(values, path) ?? unpaired ?? '');
};

const same =
  (name: string): Macro =>
  (call) =>
    BUILT_IN_MACROS[name]?.(call);

/** RisuAI's pictures and sounds in a text, which are left out. */
export const MEDIA_MACROS = ['img', 'image', 'asset', 'emotion', 'audio', 'video', 'bg', 'bgm'];

export const TAVERN_MACROS: Record<string, Macro> = {
  ...VARIABLE_MACROS,
  ...CONDITION_MACROS,
  ...Object.fromEntries(
    ['noop', 'blank', 'none', 'comment', 'hidden_key', 'outlet', 'banned', ...MEDIA_MACROS].map(
      (name) => [name, nothing],
    ),
  ),
  getvar: (call) =>
    /^stat_data\b/.test(call.argument) ? messageVariable(call) : VARIABLE_MACROS.getvar?.(call),
  newline: () => '\n',
  br: () => '\n',
  space: () => ' ',
  reverse: ({ argument }) => [...argument].reverse().join(''),
  upper: ({ argument }) => argument.toUpperCase(),
  lower: ({ argument }) => argument.toLowerCase(),
  length: ({ argument }) => String(argument.length),
  lastmessageid: ({ step }) => String(Math.max(0, step.state.turn * 2 - 1)),
  idle_duration: same('idle'),
  ...{ group: same('char'), bot: same('char'), charifnotgroup: same('char') },
  description: cardField('description'),
  personality: cardField('personality'),
  scenario: cardField('scenario'),
  mesexamples: cardField('examples'),
  get_message_variable: messageVariable,
  format_message_variable: messageVariable,
};
