// Prompts for the player's own tools. They take no turn, and hold nothing that the player may not see.
import { memo } from '$lib/base/memo';
import { describePersona } from '../macros/built-in';
import { variablesShownTo } from '../state/access';
import type { GameState } from '../state/game-state';
import { viewOf, declarationOf } from '../state/view';
import { Step, type Scene } from '../step/step';
import type { Message } from '../story/message';
import { tagged, type PromptPart } from '../story/prompt-part';
import type { World } from '../world/types';
import { assemble } from './assemble';
import { buildPrompt, type PromptOptions } from './build';

export interface Aside {
  /** Who the model is for this call. */
  role: string;
  /** The player's own words, if any. Lore and recall are matched against them. */
  words: string;
  /** What to do, which ends the prompt. */
  task: string;
}

const OF_THE_STORY = new Set<PromptPart['origin']>([
  'entry',
  'cast',
  'codex',
  'pins',
  'summary',
  'history',
  'recall',
  'lore',
]);

/** Without the entries that the story has yet to earn, or could lose. */
const openEntries = memo(({ entries, groups = [] }: World) => {
  const gated = new Set(
    groups.filter((group) => group.if || group.enabled === false || group.keys).map(({ id }) => id),
  );
  return entries.filter(
    (entry) =>
      entry.if === undefined &&
      entry.enabled !== false &&
      entry.slot === undefined &&
      entry.knownTo === undefined &&
      entry.section !== 'post' &&
      !gated.has(entry.group ?? ''),
  );
});

/** The world and its state with every secret taken out, so that no macro can reach one. */
function withoutSecrets(world: World, state: GameState): [World, GameState] {
  const shown = variablesShownTo('player', world, state).filter(
    ({ variable }) => variable.model !== 'hidden' && !variable.knownTo,
  );
  const values = shown.map(({ id, variable }) => {
    const field = declarationOf(world, id) ?? variable;
    const seen = viewOf('player', world, state, field, { id, value: state.variables[id] ?? null });
    return [id, viewOf('model', world, state, field, { id, value: seen })];
  });
  const variables = Object.fromEntries(shown.map(({ id, variable }) => [id, variable]));
  return [
    { ...world, variables, entries: openEntries(world), behaviors: [], actions: [] },
    { ...state, variables: Object.fromEntries(values), instructions: {}, context: [] },
  ];
}

export function asideMessages(
  scene: Scene,
  whole: GameState,
  { role, words, task }: Aside,
  options: Pick<
    PromptOptions,
    'budget' | 'rates' | 'pins' | 'attachedLore' | 'memory' | 'noteEdits' | 'pinnedNotes'
  >,
): Message[] {
  const [world, state] = withoutSecrets(scene.world, whole);
  const { parts } = buildPrompt(new Step({ ...scene, world, said: words }, state), options);
  const persona = describePersona(scene.persona);
  const values = Object.entries(state.variables).map(
    ([id, value]) => `${world.variables[id]?.name ?? id}: ${JSON.stringify(value)}`,
  );
  const own: PromptPart[] = [
    { origin: 'narrator', role: 'system', text: role },
    { origin: 'persona', role: 'system', text: persona && tagged('player', [persona]) },
    ...parts.filter(({ origin }) => OF_THE_STORY.has(origin)),
    { origin: 'state', role: 'user', tag: 'game-state', text: values.join('\n') },
    { origin: 'message', role: 'user', text: task },
  ];
  return assemble(own.filter(({ text }) => text)).messages;
}
