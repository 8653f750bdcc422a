// A preset as a pack of rules: the first holds its sampling and its rewrites, and each prompt is another.
import type { JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import { ruleSchema } from '$lib/engine/world/schema/script';
import type { Rule } from '$lib/engine/world/types';
import { validate } from '$lib/engine/world/validate';
import { valid } from '../common/format-error';
import { compact, Loose, unless, unlessEmpty } from '../common/loose';
import { Report } from '../common/report';
import type { ImportedRule } from '../items/imported';
import { scriptsIn } from '../mvu/typed-game';
import { readRegexScripts } from './regex-scripts';

/** Tavern keeps the order in use under this character, and an older one under another. */
const SHARED_ORDER = 100001;
const UNSENT_SETTINGS = { min_p: 0, top_a: 0, repetition_penalty: 1, rep_pen: 1 };

type Prompt = Omit<Rule, 'id'>;

function samplingOf(preset: Loose, report: Report): Rule['sampling'] {
  for (const [key, neutral] of Object.entries(UNSENT_SETTINGS)) {
    if ((preset.number(key) ?? neutral) !== neutral)
      report.drop('Sampling settings that Taleloom does not send', key);
  }
  return unlessEmpty(
    compact({
      temperature: preset.number('temperature', 0) ?? preset.number('temp', 0),
      topP: unless(preset.number('top_p', 0, 1), 1),
      topK: unless(preset.count('top_k'), 0),
      frequencyPenalty: unless(preset.number('frequency_penalty') ?? preset.number('freq_pen'), 0),
      presencePenalty: unless(
        preset.number('presence_penalty') ?? preset.number('presence_pen'),
        0,
      ),
    }),
  );
}

function promptsOf(preset: Loose, report: Report): Prompt[] {
  const prompts = new Map(preset.items('prompts').map((it) => [it.word('identifier'), it]));
  const orders = preset.items('prompt_order');
  const listed = (
    orders.find((it) => it.number('character_id') === SHARED_ORDER) ?? orders.at(-1)
  )?.items('order');
  const switches = new Map(
    (listed ?? [...prompts.values()]).map((it) => [
      it.word('identifier'),
      it.flag('enabled') ?? true,
    ]),
  );
  let isPastHistory = false;
  return [...new Set([...switches.keys(), ...prompts.keys()])].flatMap((key) => {
    isPastHistory ||= key === 'chatHistory';
    const item = prompts.get(key);
    const [name = key, prompt] = [item?.word('name'), item?.text('content')];
    if (!item || !prompt) return [];
    // One that the model is to take as its own words would read as an order here.
    const isPrefill = item.choice('role') === 'assistant';
    if (isPrefill) report.change('Prompts spoken as the model are off', name);
    const post = (isPastHistory && switches.has(key)) || item.number('injection_position') === 1;
    return [
      { name, prompt, post: post || undefined, off: isPrefill || !switches.get(key) || undefined },
    ];
  });
}

/** A system prompt for text completion. */
const systemPromptOf = (preset: Loose): Prompt[] =>
  [
    { name: 'System prompt', prompt: preset.text('content') ?? '' },
    { name: 'Post-history instructions', prompt: preset.text('post_history') ?? '', post: true },
  ].filter(({ prompt }) => prompt);

const MARKS = [
  'prompts prompt_order',
  'openai_max_context',
  'temp rep_pen',
  'content post_history',
];

export function readPreset(data: JsonTable, title: string): ImportedRule[] | undefined {
  if (!MARKS.some((fields) => fields.split(' ').every((field) => field in data))) return undefined;
  const report = new Report();
  const preset = new Loose(data, report);
  const extensions = preset.part('extensions');
  const pack = preset.word('name') ?? title;
  const settings = {
    name: pack,
    prompt: '',
    sampling: samplingOf(preset, report),
    rewrites: unlessEmpty(readRegexScripts(extensions.peek('regex_scripts'), report)),
  };
  const prompts = [...promptsOf(preset, report), ...systemPromptOf(preset)];
  for (const { name } of scriptsIn(extensions.peek('tavern_helper'))) report.drop('Scripts', name);
  if (preset.peek('openai_max_context'))
    report.drop('The model and its limits, which belong to a connection here');
  if (preset.text('assistant_prefill')) report.drop('The prefill');
  const stem = [...slug(pack, '_')].slice(0, 24).join('') || 'preset';
  const rules =
    settings.sampling || settings.rewrites || !prompts.length ? [settings, ...prompts] : prompts;
  return rules.map((rule, i) => {
    // Numbered, as their order matters.
    const id = rule === settings ? stem : `${stem}_${String(i).padStart(3, '0')}`;
    const checked = valid(validate(ruleSchema, compact({ id, ...rule })), 'rule');
    return {
      kind: 'rule',
      format: 'Tavern preset',
      rule: checked,
      pack,
      report: i ? new Report() : report,
    };
  });
}
