// The manual's reference pages. `npx vitest run tests/reference.test.ts -u` rewrites their generated parts.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SPEC_TOPICS } from '../src/lib/authoring/spec/world-spec';
import { evaluate } from '../src/lib/engine/expression/evaluate';
import { FUNCTION_NAMES } from '../src/lib/engine/expression/functions';
import { openStory } from '../src/lib/engine/moves/open';
import { WIDGET_KINDS } from '../src/lib/engine/stage/widget-kinds';
import { scopeOf } from '../src/lib/engine/state/scope';
import { behaviorSchema } from '../src/lib/engine/world/schema/behavior';
import { variableSchema } from '../src/lib/engine/world/schema/variable';
import { widgetSchema } from '../src/lib/engine/world/schema/widget';
import { worldSchema } from '../src/lib/engine/world/schema/world';

const GENERATED = /(<!-- from the (schema|spec): (.+?)(?:, (.+))? -->\n)[^]*?(<!-- end -->)/g;

const read = (page: string) => readFileSync(`docs/${page}.md`, 'utf8');
const examplesIn = (page: string) =>
  (read(page).match(/(?<=^```yaml\n).*?(?=^```)/gms) ?? []).map((yaml) => parse(yaml));

/** The fields at a path: all of them, those that its forms share, or those of one `type`. */
function fromSchema(path: string, only?: string) {
  const list = SPEC_TOPICS.fields.split(`### \`${path}\`\n\n`)[1].split('\n\n')[0];
  const [shared, ...forms] = list.split(/^- \*\*Form\*\* /m);
  if (!only) return [shared, ...forms].join('- ');
  if (only === 'shared') return shared;
  const form = forms.find((text) => text.startsWith(`\`type\` (\`${only}\``));
  return form.replace(/.*\n/, '').replace(/^ {2}/gm, '');
}

function fromSpec(topic: string, heading: string) {
  const text = SPEC_TOPICS[topic];
  return text.slice(text.indexOf(`| ${heading} |`)).split('\n\n')[0];
}

test.each(['variables', 'expressions', 'behaviors', 'widgets'])(
  '%s.md is current',
  async (page) => {
    const filled = read(page).replace(GENERATED, (_, start, source, where, part, end) => {
      return `${start}\n${(source === 'schema' ? fromSchema : fromSpec)(where, part).trim()}\n\n${end}`;
    });
    const filepath = `docs/${page}.md`;
    const formatted = await format(filled, { ...(await resolveConfig(filepath)), filepath });
    await expect(formatted).toMatchFileSnapshot(`../${filepath}`);
  },
);

test('every expression gives what the page says, and every function has an example', () => {
  const page = read('expressions');
  const world = worldSchema.parse({
    taleloom: 1,
    name: 'Page',
    variables: examplesIn('expressions')[0],
  });
  const scope = scopeOf(world, openStory({ world, path: [], now: 0 }, { opening: '' }).state);
  const rows = [...page.split('## Dice')[0].matchAll(/^\| `(.+?)` +\| `(.+?)` +\|/gm)];
  expect(rows.length).toBeGreaterThan(30);
  for (const [, source, gives] of rows)
    expect(evaluate(source, scope), source).toEqual({ value: JSON.parse(gives) });
  expect(FUNCTION_NAMES.filter((name) => !page.includes(`| \`${name}(`))).toEqual([]);
});

test('the examples fit the schema, and every widget has one', () => {
  const widgets = examplesIn('widgets')
    .flat()
    .map((widget) => widgetSchema.parse(widget));
  expect(new Set(widgets.map(({ type }) => type))).toEqual(new Set(Object.keys(WIDGET_KINDS)));
  for (const behavior of examplesIn('behaviors').flat())
    behaviorSchema.parse({ when: 'turn', ...behavior });
  const variables = examplesIn('variables')
    .flatMap(Object.values)
    .filter((value) => value.type);
  expect(variables.map((variable) => variableSchema.parse(variable)).length).toBeGreaterThan(8);
});
