// Macros that character cards and lorebooks use. A variable with the same id wins over these.
import { printValue } from '../json';
import { BUILT_IN_MACROS, type Macro } from './built-in';

const nothing: Macro = () => '';

export const TAVERN_MACROS: Record<string, Macro> = {
  noop: nothing,
  comment: nothing,
  hidden_key: nothing,
  newline: () => '\n',
  reverse: ({ argument }) => [...argument].reverse().join(''),
  idle_duration: (call) => BUILT_IN_MACROS.idle?.(call),
  group: (call) => BUILT_IN_MACROS.char?.(call),
  getvar: ({ step, argument }) => printValue(step.scope().read(argument) ?? ''),
};
