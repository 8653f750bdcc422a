import crypt from './examples/crypt.yaml?raw';
import guild from './examples/guild.yaml?raw';
import manor from './examples/manor.yaml?raw';
import pass from './examples/pass.yaml?raw';
import { fieldReference } from './field-reference';
import actions from './topics/actions.md?raw';
import addOns from './topics/add-ons.md?raw';
import basics from './topics/basics.md?raw';
import behaviors from './topics/behaviors.md?raw';
import cast from './topics/cast.md?raw';
import entries from './topics/entries.md?raw';
import expressions from './topics/expressions.md?raw';
import mistakes from './topics/mistakes.md?raw';
import presentation from './topics/presentation.md?raw';
import tests from './topics/tests.md?raw';
import ui from './topics/ui.md?raw';
import variables from './topics/variables.md?raw';

const example = (title: string, yaml: string): string =>
  `## A complete world: ${title}\n\n\`\`\`yaml\n${yaml}\`\`\``;

/** The padding that lines up a table's columns would only cost tokens. */
const unpadded = (markdown: string): string =>
  markdown.trim().replace(/^\|.*/gm, (row) => row.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---'));

const PROSE = {
  basics,
  variables,
  expressions,
  entries,
  cast,
  behaviors,
  actions,
  'add-ons': addOns,
  presentation,
  ui,
  tests,
  mistakes,
};

/** The World Spec in reading order. A model with little room is given it a topic at a time. */
export const SPEC_TOPICS = {
  ...(Object.fromEntries(
    Object.entries(PROSE).map(([topic, text]) => [topic, unpadded(text)]),
  ) as typeof PROSE),
  fields: fieldReference(),
  'survival-example': example('survival', pass),
  'mystery-example': example('a mystery', manor),
  'dungeon-example': example('a dungeon, with rows and a start form', crypt),
  'ui-example': example('trade, with custom UI', guild),
};

export type SpecTopic = keyof typeof SPEC_TOPICS;

const PREFACE = `# The Taleloom World Spec

This is all that you need to write a world for Taleloom. When asked for one, or for a change to one, answer with the whole world in one \`yaml\` fence.`;

export const WORLD_SPEC = `${[PREFACE, ...Object.values(SPEC_TOPICS)].join('\n\n')}\n`;
