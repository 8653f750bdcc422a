import { describe, expect, it } from 'vitest';
import { addItem } from '$lib/authoring/edit/add';
import { renameItem } from '$lib/authoring/edit/rename';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { worldOf } from '../../../tests/support/engine';
import { cutAfter, saying } from '../../../tests/support/narrators';

const MANOR = `
openings: [{ text: It begins. }]
cast:
  - { name: Ada, text: "{{char}} cooks.", knows: FLOUR }
  - { name: Ben, text: Ben digs., knows: LADDER, present: room == "garden" }
entries:
  - { text: PLOT, knownTo: narrator }
  - { text: "Debt is {{debt}}, {{= debt + 1}}, {{getvar::debt}}." }
  - { text: INDEBTED, if: debt > 5 }
  - { text: CELLAR, keys: [trapdoor], sticky: 10 }
variables:
  room: { type: string, start: garden }
  debt: { type: number, start: 771, knownTo: [ada], behaviorRules: OWED }
  trust: { type: number, maxRise: 5 }
  hours: { type: number, model: read }
actions: [{ id: leave, then: [{ change: 'room: set hall' }] }]
behaviors:
  - { when: turn, then: [{ change: 'hours: +1' }, { notify: "Owing {{debt}}." }] }`;

async function manor(yaml = MANOR) {
  const session = await scratchStory(worldOf(yaml));
  const prompts = [];
  const narrator = (reply: string) => {
    const { model } = saying(reply);
    const stream = (request) => (
      prompts.push(JSON.stringify(request.messages)),
      model.stream(request)
    );
    return { model: { ...model, stream } };
  };
  const say = async (said: string, sending = {}, reply = 'So.') => {
    await session.send(narrator(reply), said, sending);
    return prompts.at(-1);
  };
  const speakers = () => session.snapshot.path.slice(1).map(({ input }) => input.speaker);
  return { session, say, prompts, narrator, speakers };
}

const by = (...speakers: string[]) => ({ speakers });

describe('a speaker’s prompt', () => {
  it('holds what is theirs to know, and nothing that is kept from them', async () => {
    const { say } = await manor();
    const [ada, ben, narrator] = [
      await say('Hi', by('ada')),
      await say('Hi', by('ben')),
      await say('Hi'),
    ];
    expect(ada).toContain('Debt is 771, 772, 771');
    expect(ada).toMatch(/Ada cooks.*FLOUR.*OWED.*Ben digs/);
    expect(ada).not.toMatch(/LADDER|PLOT/);
    expect(ben).toMatch(/LADDER.*INDEBTED/);
    expect(ben).not.toMatch(/FLOUR|PLOT|OWED|77\d/);
    expect(narrator).toMatch(/PLOT.*\[speaker: Ada\].*\[speaker: Ben\]/);
    expect(narrator).not.toMatch(/FLOUR|LADDER|OWED|77\d/);
  });

  it('keeps its start while others speak, come and go', async () => {
    const { session, say } = await manor();
    await say('One', by('ada'));
    for (const speaker of ['ben', 'narrator', 'ben', 'narrator', 'ben'])
      await say('Two', by(speaker));
    await session.act('leave');
    await say('Three', by('ada'));
    const { repeat } = session.snapshot.head.trace.prompt;
    expect(repeat.brokenBy).toBeUndefined();
    expect(repeat.share).toBeGreaterThan(0.5);
  });

  it('has no lore that a whisper to another brought in', async () => {
    const { say } = await manor();
    expect(await say('The trapdoor.', { ...by('ada'), whisper: true })).toContain('CELLAR');
    expect(await say('Well?', by('ben'))).not.toMatch(/CELLAR|trapdoor/);
    await say('And?');
    expect(await say('And?', by('ada'))).toContain('CELLAR');
  });

  it('cannot write a variable that is kept from them', async () => {
    const { session, say } = await manor();
    await say('Hi', by('ben'), 'So. [debt: -1]');
    await say('Hi', by('ada'), 'So. [debt: -10]');
    expect(session.snapshot.state.variables.debt).toBe(761);
  });
});

describe('who answers', () => {
  it('is several in turn, as one turn with one cap and one Undo', async () => {
    const { session, say, speakers } = await manor();
    const second = await say('Ben and Ada, sit.', {}, 'Gladly. [trust: +4]');
    expect(speakers()).toEqual(['ben', 'ada']);
    expect(second).toMatch(/sit\..*\[speaker: Ben\]\\nGladly/);
    expect(session.snapshot.state).toMatchObject({ turn: 1, variables: { hours: 1, trust: 5 } });
    await session.undo();
    expect(speakers()).toEqual([]);
  });

  it('keeps the earlier answers when a later one is deleted', async () => {
    const { session, say, speakers } = await manor();
    await say('Sit.', by('ben', 'ada'));
    await session.backBefore(session.snapshot.head.id);
    expect([speakers(), session.snapshot.state.turn]).toEqual([['ben'], 1]);
    await session.redo();
    expect(speakers()).toEqual(['ben', 'ada']);
    await session.backBefore(session.snapshot.path[1].id);
    expect(speakers()).toEqual([]);
  });

  it('is all of them again when the words are changed', async () => {
    const { session, say, speakers, narrator } = await manor();
    await say('Sit.', by('ben', 'ada'));
    await session.resay(narrator('Aye.'), session.snapshot.path[1], 'Stand.');
    expect(speakers()).toEqual(['ben', 'ada']);
  });

  it('stops at a reply that is cut, which goes on in its speaker’s voice', async () => {
    const { session, prompts, narrator, speakers } = await manor();
    await session.send(cutAfter('I was in the'), 'Where?', by('ben', 'ada'));
    await session.continue(narrator('shed.'));
    expect(speakers()).toEqual(['ben']);
    expect(prompts.at(-1)).toContain('LADDER');
  });

  it('goes on down the list after a failure, still as one move', async () => {
    const { session, narrator, speakers } = await manor();
    const { later } = await session.send(cutAfter('Well'), 'So?', by('ada', 'ben', 'narrator'));
    expect(later).toEqual(['ben', 'narrator']);
    await session.answerOn(narrator(' then.'), later);
    expect(speakers()).toEqual(['ada', 'ben', undefined]);
    expect([session.snapshot.path[1].text, session.snapshot.state.turn]).toEqual(['Well then.', 1]);
    await session.undo();
    expect(speakers()).toEqual([]);
  });

  it('is told the turn’s rulings and held to them, however late in the turn', async () => {
    const deeds = `[
      { id: steal, check: { roll: 1, against: 9 }, pass: [{ change: 'trust: +4' }] },
      { id: bribe, then: [{ change: 'trust: -1' }] },`;
    const { session, say, prompts } = await manor(
      MANOR.replace('actions: [', `actions: ${deeds}`).replace(
        '}] }]\nbehaviors',
        '}] }\n  ]\nbehaviors',
      ),
    );
    await session.change({ retelling: false });
    const attempts = [{ action: 'steal' }, { action: 'bribe' }];
    await say('Look.', { ...by('ada', 'ben'), attempts }, 'So. [trust: +4] [trust: -1]');
    expect(prompts.at(-1)).toMatch(/You play Ben.*steal: failed.*bribe: done/i);
    expect(session.snapshot.state.variables.trust).toBe(-1);
  });

  it('is whoever is there and addressed, once the move is read another way', async () => {
    const { session, say, narrator, speakers } = await manor();
    await say('Ben, goodbye.', { attempts: [{ action: 'leave' }] });
    expect(speakers()).toEqual([undefined]);
    await session.reread(narrator('Bye.'), []);
    expect(speakers()).toEqual(['ben']);
  });

  it('is sent the lore of the move, however late in the turn', async () => {
    const { say, prompts } = await manor(MANOR.replace(', sticky: 10', ', scanDepth: 1'));
    await say('The trapdoor?', by('ada', 'ben', 'narrator'));
    expect(prompts.map((prompt) => prompt.includes('CELLAR'))).toEqual([true, true, true]);
  });

  it('follows the words and the ear when a message is sent again', async () => {
    const { session, say, narrator } = await manor();
    const heard = async (said: string, casting?: object) => {
      await session.resay(narrator('So.'), session.snapshot.head, said, undefined, casting);
      return session.snapshot.head.witnesses.join();
    };
    await say('Ada, a word.');
    expect(await heard('Ada, two words.')).toBe('ada,ben');
    expect(await heard('Ada, a secret.', { whisper: true })).toBe('ada');
    expect(await heard('A secret.')).toBe('ada');
    expect(await heard('Ben, a secret.')).toBe('ben');
  });

  it('is the narrator for one who is muted, sent away or elsewhere', async () => {
    const { session, say } = await manor();
    await session.direct({ member: 'ada', muted: true });
    expect(await say('Ada, MUTED')).toContain('PLOT');
    await session.direct({ member: 'ada', away: true });
    expect(await say('AWAY', by('ada'))).toContain('PLOT');
    expect(session.snapshot.head.trace.notices[0].text).toBe(
      'Ada is not here, so the narrator answers.',
    );
    await session.direct({ member: 'ada', away: false });
    const heard = await say('Well?', by('ada'));
    expect([heard.includes('MUTED'), heard.includes('AWAY')]).toEqual([true, false]);
  });
});

describe('a world that changes under a story', () => {
  it('shows the earlier turns to its first members, and none to a later one', async () => {
    const { session, say } = await manor('openings: [{ text: Dawn. }]');
    await say('BEFORE');
    session.refresh({ world: worldOf('cast: [{ name: Ada }]') });
    expect(await say('FIRST', by('ada'))).toContain('BEFORE');
    session.refresh({ world: worldOf('entries: []') });
    await say('BETWEEN');
    session.refresh({ world: worldOf('cast: [{ name: Ada }, { name: Cy }]') });
    await session.replayFrom(session.snapshot.path[3].id);
    expect(await say('Hi', by('cy'))).not.toMatch(/BEFORE|FIRST|BETWEEN|Dawn/);
    expect((await say('Hi', by('ada'))).match(/BEFORE|FIRST|BETWEEN/g)).toEqual([
      'BEFORE',
      'FIRST',
    ]);
  });

  it('keeps what a renamed member witnessed and may know', async () => {
    const { session, say } = await manor();
    await say('PSST', { ...by('ada'), whisper: true });
    session.refresh({
      world: renameItem(session.snapshot.world, 'member', 'ada', { id: 'cook', name: 'Cook' }),
    });
    expect(await say('Cook, well?')).toMatch(/OWED.*PSST.*speaker: Cook/);
    expect(addItem(session.snapshot.world, 'member', 'Ada').id).toBe('ada-2');
  });
});
