import { expect, test } from 'vitest';
import { newStory } from '$lib/engine/story/story';
import { runCode } from '$lib/sandbox/interpreter/run-code';
import { worldOf } from '../../../tests/support/engine';
import { memoryStore, saying } from '../../../tests/support/narrators';
import { Session } from './session';

const persona = { name: 'Ada', appearance: 'SECRET', personality: 'SECRET', backstory: 'SECRET' };
const PRYING = `
openings: [{ text: "{{user}} {{persona}}" }]
entries: [{ text: "{{persona_appearance}}" }]
variables: { copy: { type: string } }
behaviors:
  - when: { playerSays: hi }
    then:
      - change: 'copy: "{{persona_backstory}}"'
      - notify: "{{persona_personality}}"
      - instruct: "{{persona}}"`;

/** All that a story holds and sends after a turn. */
async function leftBy(source: string, isShared?: boolean) {
  const story = newStory({ id: 's', worldId: 'w', name: '', seed: 0 }, 0);
  const store = memoryStore(story);
  const session = new Session({ world: worldOf(source), story, persona, store, runCode });
  if (isShared) await session.sharePersona(true);
  await session.chooseOpening();
  const { prompt } = await session.send(saying('So. {{persona}}'), 'hi {{persona}}');
  return JSON.stringify([session.snapshot.path, session.snapshot.state, prompt?.messages]);
}

test.each([`\n  - { when: start, code: ";" }`, `\nui: { files: { index.tsx: "" } }`])(
  'a world with code gets only the persona’s name, until the player shares the rest: %s',
  async (code) => {
    const withheld = await leftBy(PRYING + code);
    expect(withheld).toContain('Ada');
    expect(withheld).not.toContain('SECRET');
    expect(await leftBy(PRYING + code, true)).toContain('SECRET');
  },
);

test('a world with no code gets the whole persona', async () => {
  expect(await leftBy(PRYING)).toContain('SECRET');
});
