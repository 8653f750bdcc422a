import { hasParts, hasRows } from '../state/fields';
import { fieldLines, limitsOf, meaningOnly, partsExample } from './fields-lesson';
import { isTable } from '$lib/base/json';
import type { LiveVariable } from '../state/access';
import { tagged } from '../story/prompt-part';
import { startingValue } from '../state/fit';

function examplesFor(
  { id, variable }: LiveVariable,
  tracking: boolean,
): [kind: string, line: string] {
  if (hasParts(variable))
    return [hasRows(variable) ? 'rows' : 'record', partsExample(id, variable, tracking)];
  if (variable.type === 'number')
    return ['number', `[${id}: +2] adds, [${id}: -2] subtracts, [${id}: set 2] sets a number`];
  if (variable.type === 'boolean')
    return ['switch', `[${id}: set true] or [${id}: set false] sets a switch`];
  if (variable.type === 'string')
    return [
      'text',
      `[${id}: set ${JSON.stringify(variable.options?.[0] ?? 'new text')}] sets a text`,
    ];
  return isTable(startingValue(variable))
    ? [
        'table',
        `[${id}.key: set "value"] or [${id}.key.count: +1] changes part of a table, [${id}: delete "key"] removes a part`,
      ]
    : [
        'list',
        `[${id}: push "item"] adds to a list (write it like the items there), [${id}: delete "item"] removes one`,
      ];
}

/** One example for each kind of value, made from the first variable of that kind. */
export function directiveExamples(writable: LiveVariable[], tracking = false): string[] {
  const examples = new Map<string, string>();
  for (const [kind, line] of writable.map((live) => examplesFor(live, tracking)))
    if (!examples.has(kind)) examples.set(kind, line);
  return [...examples.values()];
}

/** Teaches directives with the world's own ids. */
export function directiveLesson(writable: LiveVariable[], tracking = false): string {
  if (!writable.length) return '';
  return tagged('directive-format', [
    'An engine keeps the game state. When your reply changes a value, end the reply with a directive for it, one per line:',
    ...directiveExamples(writable, tracking),
    'Use the ids in <game-state>. Write a directive only for what happens in this reply, and never for a read-only value. The player does not see directives, so do not explain them or list the state.',
  ]);
}

/** `[id] text`, then the name and limits that the id alone does not give. Empty if there is nothing to say. */
export function describeVariable({ id, variable }: LiveVariable, tracking = false): string {
  const isNamed = variable.name && variable.name.toLowerCase() !== id.toLowerCase();
  const facts = [
    ...(isNamed ? [variable.name] : []),
    ...limitsOf(variable),
    ...meaningOnly(variable, tracking),
  ].join('; ');
  const fields = fieldLines(variable, tracking);
  const heading = fields.length > 0 && (hasRows(variable) ? 'Each row has:' : 'It has:');
  const text = [variable.behaviorRules?.trim(), facts && `(${facts})`, heading]
    .filter(Boolean)
    .join(' ');
  return text && [`[${id}] ${text}`, ...fields].join('\n');
}
