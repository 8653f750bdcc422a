import { describe, expect, it } from 'vitest';
import { readChapter } from '$lib/engine/memory/codex-answer';
import { newStory } from '$lib/engine/story/story';
import { scriptedModel } from '$lib/models/scripted';
import { worldOf } from '../../../../tests/support/engine';
import { memoryStore } from '../../../../tests/support/narrators';
import { Session } from '../session';

const CONTEXT = 2000;
const FILLER = 'The road winds on through wet heather, and the light fails early. '.repeat(3);

/** Its chronicler notes each `{Name/topic/fact}` in the turns that it is shown. */
async function story(yaml = '') {
  const store = memoryStore(newStory({ id: 's', worldId: 'w', name: '', seed: 0 }, 0));
  const chronicler = { calls: 0, finish: 'stop' };
  const model = {
    id: 'chronicler',
    promptBudget: CONTEXT,
    async *stream({ messages }) {
      chronicler.calls++;
      const notes = [
        ...messages[1].content.matchAll(/Turn (\d+)\n.*\n.*\{(\w+)\/(\w+)\/(.*)\}/g),
      ].map(
        ([, turn, name, topic, fact]) =>
          `person: ${name} | innkeeper\n- ${turn} | ${topic} | Noted: ${fact}\n`,
      );
      const end = chronicler.finish === 'stop' ? '</codex>' : '- 1 | half | Noted: cut sh';
      yield { type: 'text', text: `They walked.\n<codex>\n${notes.join('')}${end}` };
      yield { type: 'finish', reason: chronicler.finish };
    },
  };
  const world = worldOf(`openings: [{ text: A moor. }]\n${yaml}`);
  const open = (more = {}) => {
    const opened = new Session({
      ...store.read(),
      store,
      world,
      findSummaryModel: async () => ({ model }),
      ...more,
    });
    opened.start();
    return opened;
  };
  const session = open();
  await session.chooseOpening();
  const say = async (said: string, reply = FILLER) => {
    const { prompt } = await session.send({ model: scriptedModel(reply, CONTEXT) }, said);
    await session.summaries.idle;
    expect(prompt.record.tokens).toBeLessThanOrEqual(CONTEXT);
    const of = (origin: string) =>
      prompt.parts.flatMap((it) => (it.origin === origin ? it.text : [])).join('\n');
    return { notes: of('codex'), summary: of('summary'), trimmed: prompt.record.trimmed };
  };
  const walk = async (turns = 35) => {
    for (let i = 0; i < turns; i++) await say('I walk on.');
  };
  const facts = (of = session) => of.codex().flatMap((note) => note.facts.map(({ text }) => text));
  return { session, say, walk, facts, chronicler, open, store };
}

describe('the codex', () => {
  it('comes with each summary, and is brought in by another name, with its turn', async () => {
    const { say, walk, chronicler, store } = await story();
    await say('Hello.', '{Marta/home/She keeps the Herring.}');
    await walk();
    expect((await say('I look about.')).notes).toBe('');
    expect((await say('Who was the innkeeper?')).notes).toContain(
      'Marta: Noted: She keeps the Herring. (1)',
    );
    expect(chronicler.calls).toBe(store.read().summaries.length);
  });

  it('replaces an older fact, and keeps nothing of an abandoned branch or edited text', async () => {
    const { session, say, facts } = await story();
    await say('Hello.', '{Marta/home/Inn}');
    await session.summaries.noteAll();
    await say('Later.', '{Marta/home/Gaol}');
    await session.summaries.noteAll();
    expect(facts()).toEqual(['Noted: Gaol']);
    await session.undo();
    expect(facts()).toEqual(['Noted: Inn']);
    await session.summaries.edit(session.snapshot.summaries.placed[0], 'My words.');
    await session.edit(session.snapshot.head.id, '{Marta/home/Mill}');
    expect(facts()).toEqual([]);
    await session.summaries.noteAll();
    expect([facts(), session.snapshot.summaries.placed[0].summary.text]).toEqual([
      ['Noted: Mill'],
      'My words.',
    ]);
  });

  it('never overwrites the player’s words, and sends a pinned note unasked', async () => {
    const { session, say, facts, open } = await story();
    await say('Hello.', '{Marta/home/Inn}');
    await session.summaries.noteAll();
    const [note] = session.codex();
    await session.correctFact(note, note.facts[0], 'Mine');
    await session.summaries.redo(session.snapshot.summaries.placed[0]);
    await say('Later.', '{Marta/home/Gaol}');
    await session.summaries.noteAll();
    expect(facts(open())).toEqual(['Mine', 'Noted: Gaol']);
    await session.pinNote(note, true);
    expect((await say('I look about.')).notes).toContain('Mine');
    await session.deleteNote(session.codex()[0]);
    expect(facts()).toEqual([]);
    await say('Later.', '{Marta/debt/Owes}');
    await session.summaries.noteAll();
    expect(facts()).toEqual(['Noted: Owes']);
  });

  it('shows an older fact for as long as someone who missed the newer is sent it', async () => {
    const { session, say } = await story('cast: [{ name: Ada }, { name: Ben }]');
    const beliefs = () => session.codex()[0].facts.map((it) => [it.text, it.believedBy]);
    await say('Hello.', '{Marta/home/Inn}');
    await session.summaries.noteAll();
    const narrator = { model: scriptedModel('{Marta/home/Gaol}', CONTEXT) };
    await session.send(narrator, 'Psst.', { speakers: ['ada'], whisper: true });
    await session.summaries.noteAll();
    expect(beliefs()).toEqual([
      ['Noted: Inn', ['Ben']],
      ['Noted: Gaol', undefined],
    ]);
    const [note] = session.codex();
    await session.correctFact(note, note.facts[0], 'Pond');
    expect(beliefs()).toEqual([
      ['Pond', ['Ben']],
      ['Noted: Gaol', undefined],
    ]);
    await session.pinNote(note, true);
    expect((await say('I look about.')).notes).not.toContain('Pond');
    await session.correctFact(note, session.codex()[0].facts[0], '');
    expect(beliefs()).toEqual([['Noted: Gaol', undefined]]);
  });

  it('has no note on what a variable keeps', async () => {
    const { session, say, facts } = await story(
      'variables: { gold: { type: number }, marta_trust: { type: number } }',
    );
    for (const fact of ['Gold/sum/9', 'Player/gold/9', 'Marta/trust/9', 'Marta/gold/A ring'])
      await say('So.', `{${fact}}`);
    await session.summaries.noteAll();
    expect(facts()).toEqual(['Noted: A ring']);
  });

  it('leaves no gap in the summary when it was asked for early', async () => {
    const { session, say, walk } = await story();
    await walk(20);
    await session.summaries.noteAll();
    let turn;
    do turn = await say('I walk on.');
    while (!turn.trimmed);
    expect(turn.summary).toContain('They walked.');
  });

  it('reads turns that were summarised without it, and keeps what came before a cut', async () => {
    const { session, say, facts, open, store, chronicler } = await story();
    await say('Hello.', '{Marta/home/Inn}');
    await session.summaries.noteAll();
    const old = open({ summaries: store.read().summaries.map(({ notes, ...summary }) => summary) });
    expect(facts(old)).toEqual([]);
    chronicler.finish = 'length';
    await old.summaries.noteAll();
    expect(facts(old)).toEqual(['Noted: Inn']);
  });
});

it('reads notes as models write them', () => {
  const origins = [3, 4].map((turn) => ({ node: `n${turn}`, depth: turn, turn }));
  const answer =
    'Prose.\n\n**Codex:**\n- 3 | x | Stray.\n**Person: Osk** | ferryman; boatman\n* Turn 9 | Fare | Eels.\nanimal: Dog\n- 1 | Barks.';
  expect(readChapter(answer, origins)).toMatchObject({
    text: 'Prose.',
    notes: [
      {
        kind: 'person',
        name: 'Osk',
        aliases: ['ferryman', 'boatman'],
        facts: [{ turn: 4, topic: 'fare' }],
      },
      { kind: 'thing', name: 'Dog', facts: [{ turn: 3, text: 'Barks.' }] },
    ],
  });
});
