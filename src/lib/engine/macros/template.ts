// EJS templates, as cards write them for SillyTavern. They run in the interpreter, before macros.
import { isContainer, type Json, type JsonTable } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { hash } from '../expression/dice';
import { declaredValues } from '../state/scope';
import { characterName, playerName, withCastNames } from '../state/player';
import type { Step } from '../step/step';
import type { TemplateFacts } from '../step/text-runner';
import { latestTurns } from '../story/messages';
import { scrapsOf, setVariable, type Reach } from './chat-variables';
import { fuelOf, runnerOf } from './fuel';
import { statData } from './tavern';

const MESSAGES_GIVEN = 20;
/** Stands for a brace in what the model or the player wrote, so that a template cannot print a macro of theirs. */
const BRACE = '\uFDD0';

export const isTemplate = (text: string): boolean => {
  const start = text.indexOf('<%');
  return start >= 0 && text.includes('%>', start);
};

function inert<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data).replace(/\{(?=\{)/g, BRACE), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/^\{|\{$/g, BRACE) : value,
  ) as Data;
}

export const withBraces = (text: string): string => text.replaceAll(BRACE, '{');

function withPairs(value: Json, path: string, pairs: ReadonlySet<string>): Json {
  const inside = (key: string | number, item: Json): Json =>
    withPairs(item, path ? `${path}.${key}` : `${key}`, pairs);
  let whole = value;
  if (Array.isArray(value)) whole = value.map((item, i) => inside(i, item));
  else if (isContainer(value))
    whole = Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, inside(key, item)]),
    );
  return pairs.has(path) ? [whole, ''] : whole;
}

function factsFor(template: string, step: Step, owner: string): TemplateFacts {
  const { world, state, scene } = step;
  const pairs = new Set(world.settings?.pairs?.map((path) => withCastNames(path, scene)));
  const chat = Object.entries(declaredValues(world, step.shownState)).filter(
    ([, value]) => !isContainer(value),
  );
  const variables: JsonTable = {
    ...Object.fromEntries([...chat, ...scrapsOf(step)]),
    stat_data: withPairs(statData(step), '', pairs),
  };
  const entries = /getwi|getWorldInfo/.test(template)
    ? world.entries.filter(({ id }) => !scene.view?.entries.has(id))
    : [];
  return {
    ...inert({
      variables,
      messages: latestTurns(scene, MESSAGES_GIVEN),
      userName: playerName(scene),
    }),
    charName: characterName(world),
    messageCount: Math.max(1, state.turn * 2),
    entries: Object.fromEntries(entries.map(({ id, name = id, text }) => [name, text])),
    seed: /random|sample|shuffle/i.test(template)
      ? step.dice(`${owner}:template`).roll(1, 2 ** 30)
      : hash(owner),
    now: scene.now,
  };
}

/** Undefined if it failed, and then the trace says why. Pass the result through `withBraces` last. */
export function runTemplate(
  template: string,
  step: Step,
  owner: string,
  reach?: Reach,
): string | undefined {
  try {
    const { text, sets } = runnerOf(step).render(
      template,
      factsFor(template, step, owner),
      fuelOf(step),
    );
    for (const [name, value] of sets) {
      const plain = typeof value === 'string' ? withBraces(value) : value;
      setVariable(step, reach, name.replace(/^stat_data\./, ''), plain);
    }
    return text;
  } catch (error) {
    step.fault(`The template in ${owner.replace(':', ' ')} was left out. ${errorMessage(error)}`);
    return undefined;
  }
}
