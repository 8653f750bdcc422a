// A card's chat variables. Its macros make them up as they go, and a world must declare them.
import { FORBIDDEN_KEYS, own } from '$lib/base/json';
import { parseMacros } from '$lib/engine/macros/parse';
import type { Variable, World } from '$lib/engine/world/types';
import { asNumber, compact, keptFor, Loose } from '../common/loose';
import { TAVERN } from './card-parts';

const WRITERS = [
  /\{\{\s*(?<verb>set|add|inc|dec)(?:global|default)?var(?:::|\s+)(?<name>[^:{}]+?)\s*(?:::(?<value>[^{}]*)(?<end>\}\})?|\}\})/gi,
  /\{\{\s*[.$](?<name>\p{L}[\p{L}\p{N}_-]*?)\s*(?:(?<verb>\+\+|--|[-+]=)|(?:\|\||\?\?)?=(?!=))\s*(?<value>[^{}]*)(?<end>\}\})?/gu,
  /\b(?<verb>set|inc|dec)(?:local|global|message)?var\(\s*['"`](?!stat_data)(?<name>[^'"`$.]+)/gi,
];

/** RisuAI's `name=value` lines. */
function defaultsOf(world: World): [name: string, value: string][] {
  const lines = new Loose(keptFor(TAVERN, world))
    .part('extensions')
    .part('risuai')
    .text('defaultVariables');
  return [...(lines ?? '').matchAll(/^([^=\n]+)=(.*)$/gm)].map(([, name = '', value = '']) => [
    name.trim(),
    value.trim(),
  ]);
}

/** What an always-on entry sets outside any condition, which a greeting may read before the first turn. */
function constantsIn({ entries }: World): [name: string, value: string][] {
  return entries
    .filter(
      ({ enabled, always, keys, text }) =>
        enabled !== false && (always ?? !keys) && /setvar/i.test(text),
    )
    .flatMap(({ text }) => parseMacros(text))
    .flatMap((piece) => {
      const [, name, value = ''] =
        /^\{\{setvar::([^:{}]+)::([^{}]*)\}\}$/i.exec(
          typeof piece === 'string' ? '' : piece.source,
        ) ?? [];
      return name ? [[name.trim(), value]] : [];
    });
}

/** The model never sees these there. The player sees those that a greeting sets. */
export function withChatVariables(world: World): World {
  const defaults = defaultsOf(world);
  const starts = new Map([...defaults, ...constantsIn(world)]);
  const found = new Map(
    defaults.map(([name, value]) => [
      name,
      { isText: asNumber(value) === undefined, isSeen: true },
    ]),
  );
  const scan = (text: string, isSeen: boolean): void => {
    for (const { groups = {} } of WRITERS.flatMap((writer) => [...text.matchAll(writer)])) {
      const { name = '', verb = 'set', value, end } = groups;
      const counts = /^(inc|dec|[-+]{2}|-=)/i.test(verb);
      const isText = !counts && (!end || asNumber(value) === undefined);
      const known = found.get(name);
      found.set(name, { isText: isText || !!known?.isText, isSeen: isSeen || !!known?.isSeen });
    }
  };
  for (const { text } of world.openings) scan(text, true);
  for (const { text } of world.entries) scan(text, false);
  scan(world.settings?.narrator ?? '', false);

  const added = [...found].flatMap(([id, { isText, isSeen }]): [string, Variable][] => {
    if (!id || FORBIDDEN_KEYS.has(id) || own(world.variables, id)) return [];
    const start = isText ? starts.get(id) : asNumber(starts.get(id));
    const player = isSeen ? undefined : 'hidden';
    return [[id, compact({ type: isText ? 'string' : 'number', start, model: 'hidden', player })]];
  });
  return { ...world, variables: { ...world.variables, ...Object.fromEntries(added) } };
}
