// Regex scripts as rewrites, and back.
import { equal, isTable, type Json, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Rewrite } from '$lib/engine/world/types';
import { Ids } from '../common/ids';
import {
  asNumber,
  asText,
  compact,
  extraFor,
  keptFor,
  Loose,
  over,
  unless,
  unlessEmpty,
} from '../common/loose';
import type { Report } from '../common/report';
import { TAVERN } from './card-parts';

type Target = NonNullable<Rewrite['in']>[number];
type Read = Omit<Rewrite, 'id'>;

const PLACEMENTS: Record<Target, number> = { reply: 2, player: 1, lore: 5, thinking: 6 };
const MACROS = [undefined, 'pattern', 'text'] as const;
const FETCHES = /\.load\(\s*['"`]https?:|<iframe[^>]{1,200}src=["']https?:/i;

/** Lore is rewritten there only by a script that is for the prompt. */
const targetsOf = (placement: Json | undefined, isForPrompt: boolean): Target[] =>
  (Object.keys(PLACEMENTS) as Target[]).filter(
    (target) =>
      [placement].flat().map(asNumber).includes(PLACEMENTS[target]) &&
      (target !== 'lore' || isForPrompt),
  );

function fromTavern(script: Loose): Read {
  const [screen = false, prompt = false] = [script.flag('markdownOnly'), script.flag('promptOnly')];
  const depthOf = (key: string): number | undefined => unless(script.number(key, -1), -1);
  const [macros, trim] = [script.take('substituteRegex'), script.take('trimStrings')];
  const targets = targetsOf(script.peek('placement') ?? PLACEMENTS.reply, prompt);
  return {
    name: script.word('scriptName'),
    find: asText(script.take('findRegex')) ?? '',
    replace: asText(script.take('replaceString')) || undefined,
    for: screen === prompt ? undefined : screen ? 'screen' : 'prompt',
    in: equal(targets, ['reply']) ? undefined : targets,
    minDepth: depthOf('minDepth'),
    maxDepth: depthOf('maxDepth'),
    trim: unlessEmpty([trim].flat().flatMap((it) => asText(it) || [])),
    macros: MACROS[macros === true ? 1 : (asNumber(macros) ?? 0)],
    enabled: script.flag('disabled') ? false : undefined,
    // With neither switch, a script changes the stored text there, and so runs before the others.
    extra: extraFor(TAVERN, script.rest(), { stored: (!screen && !prompt) || undefined }),
  };
}

const RISU_KINDS: Record<string, Partial<Read>> = {
  editinput: { in: ['player'] },
  editoutput: {},
  editprocess: { for: 'prompt', in: ['reply', 'player'] },
  editdisplay: { for: 'screen', in: ['reply', 'player'] },
};

function fromRisu(script: Loose, report: Report): Read {
  const [name, type = '', out = ''] = [
    script.word('comment'),
    script.choice('type'),
    asText(script.peek('out')),
  ];
  const letters = script.flag('ableFlag')
    ? script.word('flag')?.replace(/<[^>]*>|[^gimsuy]/g, '')
    : 'g';
  const isCommand = out.startsWith('@@');
  if (isCommand) report.drop('RisuAI’s commands in regex scripts, which are off', name);
  return {
    name,
    find: script.text('in') ? `/${script.text('in')}/${letters ?? 'g'}` : '',
    replace: out.replaceAll('$n', '\n').replace(/\$&|\{\{data\}\}/g, () => '$0') || undefined,
    ...(Object.hasOwn(RISU_KINDS, type) && !isCommand ? RISU_KINDS[type] : { enabled: false }),
    extra: extraFor(TAVERN, { risu: true }),
  };
}

export const isRegexScript = (item: Json): boolean =>
  isTable(item) && ('findRegex' in item || ('in' in item && 'out' in item && 'type' in item));

export function readRegexScripts(list: Json | undefined, report: Report): Rewrite[] {
  const ids = new Ids();
  const rewrites = [list ?? []]
    .flat()
    .filter(isRegexScript)
    .map((data) => {
      const script = new Loose(data, report);
      const read = 'findRegex' in script.data ? fromTavern(script) : fromRisu(script, report);
      if (read.enabled !== false && FETCHES.test(read.replace ?? '')) {
        report.drop('Interfaces that are fetched from the web', read.name);
      }
      return compact({ id: ids.claim(slug(read.name ?? '') || 'rewrite'), ...read });
    });
  const isStored = (rewrite: Rewrite): number => +Boolean(keptFor(TAVERN, rewrite).stored);
  return rewrites.sort((a, b) => isStored(b) - isStored(a));
}

function writeScript(rewrite: Rewrite): JsonTable {
  const { stored, ...rest } = keptFor(TAVERN, rewrite);
  const { id, name = id, for: side = 'both', in: targets = ['reply'] } = rewrite;
  const isStored = Boolean(stored) && side === 'both';
  const promptOnly = !isStored && side !== 'screen';
  const isAsItCame = equal(targetsOf(rest.placement, promptOnly), targets);
  return over(
    { id, ...rest },
    {
      scriptName: name,
      findRegex: rewrite.find,
      replaceString: rewrite.replace ?? '',
      trimStrings: rewrite.trim ?? [],
      placement: isAsItCame ? rest.placement : targets.map((target) => PLACEMENTS[target]),
      disabled: rewrite.enabled === false,
      markdownOnly: !isStored && side !== 'prompt',
      promptOnly,
      substituteRegex: MACROS.indexOf(rewrite.macros),
      minDepth: rewrite.minDepth ?? null,
      maxDepth: rewrite.maxDepth ?? null,
    },
  );
}

/** RisuAI's scripts are still in the extension that they came in. */
export const writeRegexScripts = (rewrites: Rewrite[] = []): JsonTable[] | undefined =>
  unlessEmpty(rewrites.filter((it) => !keptFor(TAVERN, it).risu).map(writeScript));
