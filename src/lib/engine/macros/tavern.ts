// Macros that character cards and lorebooks use. A variable with the same id wins over these.
import { valueAtPath } from '../expression/values';
import { printValue } from '$lib/base/json';
import { variablesShownTo } from '../state/access';
import { splitPath } from '../state/targets';
import { BUILT_IN_MACROS, type Macro } from './built-in';
import { expandMacros } from './expand';

const nothing: Macro = () => '';
/** Marks the macros inside a card's field, so that a field cannot bring itself in for ever. */
const INSIDE_FIELD = '>field';

/** A card's field, which import keeps as the entry with this id. */
const cardField =
  (id: string): Macro =>
  ({ step, place }) => {
    const text = step.world.entries.find((entry) => entry.id === id)?.text;
    if (!text || place.includes(INSIDE_FIELD)) return '';
    return expandMacros(text, step, place + INSIDE_FIELD);
  };

/** MVU's `stat_data`, or a path in it, without what is hidden from the model. */
const statData: Macro = ({ step: { world, state }, argument }) => {
  const shown = variablesShownTo('model', world, state);
  const values = Object.fromEntries(shown.map(({ id }) => [id, state.variables[id] ?? null]));
  const path = splitPath(argument).filter((key, i) => i || key !== 'stat_data');
  // MVU keeps a value as `[value, "description"]`, so its cards end a path with `[0]`.
  const unpaired = path.at(-1) === '0' ? valueAtPath(values, path.slice(0, -1)) : undefined;
  return printValue(valueAtPath(values, path) ?? unpaired ?? '');
};

const variable: Macro = ({ step, argument }) => printValue(step.scope().read(argument) ?? '');

/** Import turns `setvar` into a starting value. No macro writes state, as only the gate does. */
const WRITERS = ['set', 'add', 'inc', 'dec'].flatMap((verb) => [`${verb}var`, `${verb}globalvar`]);

export const TAVERN_MACROS: Record<string, Macro> = {
  ...Object.fromEntries(WRITERS.map((name) => [name, nothing])),
  noop: nothing,
  comment: nothing,
  hidden_key: nothing,
  outlet: nothing,
  newline: () => '\n',
  reverse: ({ argument }) => [...argument].reverse().join(''),
  idle_duration: (call) => BUILT_IN_MACROS.idle?.(call),
  group: (call) => BUILT_IN_MACROS.char?.(call),
  description: cardField('description'),
  personality: cardField('personality'),
  scenario: cardField('scenario'),
  mesexamples: cardField('examples'),
  getvar: variable,
  getglobalvar: variable,
  get_message_variable: statData,
  format_message_variable: statData,
};
