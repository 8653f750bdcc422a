// Inputs that can be made at any size, each with the work that it causes.
import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { readOne, readWorldFile } from '../../src/cli/read';
import { worldSchema } from '../../src/lib/engine/world/schema/world';
import { chatToStory } from '../../src/lib/formats/chat/chat-to-story';
import { scriptedModel } from '../../src/lib/models/scripted';
import { scratchStory } from '../../src/lib/authoring/tests/play-script';
import { Session } from '../../src/lib/session/session';

export interface ScalingCase {
  name: string;
  /** A hundred times this is still within the limits. */
  usual: number;
  /** Writes the input to a file, and returns the work: it says whether its result was right. */
  prepare(size: number, file: string): () => Promise<{ session: Session; valid: boolean }>;
}

const BASE = { taleloom: 1, name: 'Moor', openings: [{ text: 'A moor.' }] };
const PROSE = 'The road winds on through wet heather, and the light fails early. '.repeat(7);
const GOLD = { gold: { type: 'number', start: 0 } };

const times = <T>(count: number, make: (i: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));

async function playTurn(session: Session, reply: string) {
  const { prompt } = await session.send({ model: scriptedModel(reply) }, 'What of place7?');
  return prompt?.messages.at(-1)?.content ?? '';
}

/** Reads a world's YAML, starts a story and plays a turn. */
function worldCase(
  file: string,
  world: object,
  reply: string,
  isRight: (values: Record<string, unknown>, asked: string) => boolean,
) {
  writeFileSync(file, stringify({ ...BASE, ...world }));
  return async () => {
    const session = await scratchStory((await readWorldFile(file)).world);
    const asked = await playTurn(session, reply);
    return { session, valid: isRight(session.snapshot.state.variables, asked) };
  };
}

export const CASES: ScalingCase[] = [
  {
    name: 'entries',
    usual: 200,
    prepare(size, file) {
      const entries = times(size, (i) => ({
        name: `Place ${i}`,
        keys: [`place${i}`],
        text: `${PROSE}Lore ${i}.`,
      }));
      return worldCase(file, { entries }, 'So.', (_, asked) => asked.includes('Lore 7.'));
    },
  },
  {
    name: 'messages',
    usual: 200,
    prepare(size, file) {
      const lines = times(size, (i) => ({
        name: i % 2 ? 'Moor' : 'Player',
        is_user: !(i % 2),
        mes: `${PROSE}They pass place${i}.`,
      }));
      const header = { user_name: 'Player', character_name: 'Moor', chat_metadata: {} };
      writeFileSync(file, [header, ...lines].map((line) => JSON.stringify(line)).join('\n'));
      return async () => {
        const item = await readOne(file);
        if (item.kind !== 'chat') throw new Error('The chat was not read as one.');
        const world = worldSchema.parse(BASE);
        const session = new Session(chatToStory(item.chat, world, 'bench', item.report));
        await playTurn(session, 'So.');
        const prompt = session.promptOf(session.snapshot.head?.id ?? '');
        return { session, valid: JSON.stringify(prompt?.messages).includes('pass place7.') };
      };
    },
  },
  {
    name: 'variables',
    usual: 20,
    prepare(size, file) {
      const variables = Object.fromEntries(times(size, (i) => [`v${i}`, { type: 'number' }]));
      const reply = `So. ${times(size, (i) => `[v${i}: +1]`).join(' ')}`;
      return worldCase(file, { variables }, reply, (values) => values[`v${size - 1}`] === 1);
    },
  },
  {
    name: 'behaviors',
    usual: 50,
    prepare(size, file) {
      const behaviors = times(size, (i) => ({
        name: `Toll ${i}`,
        when: 'turn',
        if: `gold < ${i + 1}`,
        then: [{ change: 'gold: +1' }],
      }));
      return worldCase(file, { variables: GOLD, behaviors }, 'So.', ({ gold }) => gold === size);
    },
  },
  {
    name: 'paragraphs of a reply',
    usual: 20,
    prepare(size, file) {
      const reply = `${PROSE}[gold: +1]\n\n`.repeat(size);
      return worldCase(file, { variables: GOLD }, reply, ({ gold }) => gold === size);
    },
  },
  {
    name: 'items of a list',
    usual: 200,
    prepare(size, file) {
      const bag = { type: 'json', start: times(size, (i) => ({ name: `Stone ${i}`, weight: i })) };
      const isRight = ({ bag }: Record<string, unknown>) => Object(bag).length === size + 1;
      return worldCase(file, { variables: { bag } }, 'So. [bag: push "rope"]', isRight);
    },
  },
];
