// Long stories in a small context, with a marked word in every message. Every model repeats each mark
// that it is shown, so a word that reaches a prompt by any route is seen there.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isReply } from '$lib/engine/story/node';
import { newStory } from '$lib/engine/story/story';
import type { Model } from '$lib/models/model';
import { loadTexts } from '$lib/sandbox/texts/load-texts';
import { Session } from '$lib/session/session';
import { worldOf } from '../support/engine';
import { memoryStore } from '../support/narrators';

const CONTEXT = 1900;
const FILLER =
  'The rain goes on over the slates, and somewhere below a door swings and is shut again. ';
const IDS = ['ada', 'ben', 'cy'];

const world = worldOf(`
openings: [{ text: A house. }]
cast:
  - { name: Ada, knows: "secretada {{lastCharMessage}}" }
  - { name: Ben, knows: secretben, present: room != "attic" }
  - { name: Cy, knows: secretcy, present: room == "attic" }
entries:
  - text: "{{lastUserMessage}} <%= getChatMessages(3, 'user') %>"
    depth: 2
variables:
  room: { type: string, start: hall, options: [hall, attic] }
  gold: { type: number, start: 1, min: 0, spent: true }
  over: { type: boolean }
actions:
  - { id: go, params: { to: { options: [hall, attic] } }, then: [{ change: 'room: set {{param.to}}' }] }
  - { id: shout, params: { words: { type: string } }, then: [{ context: "Echo: {{param.words}}" }] }
behaviors:
  - { when: turn, then: [{ context: "Said: {{lastUserMessage}}" }, { notify: "{{lastCharMessage}}" }] }
  - { when: { playerSays: rain }, then: [{ context: "Before: {{lastCharMessage}}" }] }
  - { when: { action: shout }, then: [{ instruct: "Recall {{param.words}}", turns: 3 }] }
  - { when: { becomes: over }, then: [{ end: Over }] }`);

const marksIn = (text: string): string[] => [...new Set(text.match(/mark\d+x/g))];
const model = (answer: (prompt: string) => string): Model => ({
  id: 'test',
  promptBudget: CONTEXT,
  async *stream({ messages }) {
    yield { type: 'text', text: answer(messages.map(({ content }) => content).join('\n')) };
    yield { type: 'finish', reason: 'stop' };
  },
});

const chronicler = model((prompt) => {
  const marks = marksIn(prompt);
  const turn = /Turn (\d+)/.exec(prompt)?.[1];
  const some = [...marks.slice(0, 3), ...marks.slice(-4)].join(' ');
  return `Retold ${some}.\n<codex>\nthing: rain ${marks.at(-1)} | rain, ${marks[0]}\n- ${turn} | ${marks[0]} | Noted ${some}.\n</codex>`;
});

const VERBS = [
  ...Array(8).fill('say'),
  ...'whisper whisper several several go go shout away back back undo redo edit editSaid'.split(
    ' ',
  ),
  ...'regenerate continue replay resay pin noteAll pinNote correctFact overspend end reload'.split(
    ' ',
  ),
];
const steps = fc.array(fc.tuple(fc.constantFrom(...VERBS), fc.nat(99), fc.nat(999)), {
  minLength: 110,
  maxLength: 110,
});

test('no character’s prompt holds a word that they did not witness', async () => {
  const routes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(steps, async (drawn) => {
      const store = memoryStore(newStory({ id: 's', worldId: 'w', name: '', seed: 0 }, 0));
      const open = () => {
        const opened = new Session({
          ...store.read(),
          ...{ store, world, loadTexts, findSummaryModel: async () => ({ model: chronicler }) },
        });
        opened.start();
        return opened;
      };
      let session = open();
      await session.chooseOpening();

      /** Who may know each mark. It is worked out here, and never read from a node. */
      const heard = new Map<string, string[]>();
      const mark = (by: string[]) => [...heard.set(`mark${heard.size}x`, by).keys()].at(-1);
      const presentAt = (id: string) => {
        const { variables, away = [] } = session.stateAt(id);
        const here = variables.room === 'attic' ? ['ada', 'cy'] : ['ada', 'ben'];
        return here.filter((each) => !away.includes(each));
      };
      const hearersOf = ({ parent, input }) =>
        presentAt(parent).filter((id) => !input.whisper || id === input.speaker);
      const leaks: string[] = [];

      /** `said` is a mark that waits to learn who hears it, as an earlier speaker may move the story. */
      const narratorOf = (directives = '', said?: string) => {
        const teller = model((prompt) => {
          const { parent, whisper, speaker } = session.snapshot.live;
          const hearers = hearersOf({ parent, input: { whisper, speaker } });
          if (said && !heard.get(said).length && session.snapshot.live.said)
            heard.set(said, hearers);
          const reader = /You play (\w+)/.exec(prompt)?.[1].toLowerCase();
          const unheard = marksIn(prompt).filter((it) => reader && !heard.get(it).includes(reader));
          const secrets = IDS.filter((id) => prompt.includes(`secret${id}`) !== (id === reader));
          if (unheard.length || secrets.length)
            leaks.push(`${reader}: ${unheard} ${secrets}\n${prompt}`);
          if (reader)
            for (const [tag] of prompt.matchAll(/<[a-z-]+>(?=[^<]*mark)/g)) routes.add(tag);
          return `${mark(hearers)} ${FILLER.repeat(2)} [nothing: set "${mark([reader])}"] ${directives}`;
        });
        return { model: teller, reteller: teller, closer: teller };
      };

      for (const [verb, a, b] of drawn) {
        const { path, head, story } = session.snapshot;
        const replies = path.filter(isReply);
        const [who, old] = [IDS[a % 3], replies[b % replies.length]];
        const recent = replies.at(-1 - (b % 3));
        const note = session.codex()[b % session.codex().length];
        const say = (sending: object, directives = '') => {
          const word = mark([]);
          return session.send(
            narratorOf(directives, word),
            `The rain, ${word}, topic${b % 20}.`,
            sending,
          );
        };
        const room = ['hall', 'attic'][b % 2];
        await {
          say: () => say({ speakers: [a % 4 ? who : 'narrator'] }),
          whisper: () => say({ speakers: [who], whisper: true }),
          several: () =>
            say({ speakers: [who, ...IDS.filter((id) => id !== who)] }, `[room: set ${room}]`),
          overspend: () => say({ speakers: [who] }, '[gold: -9]'),
          end: () => say({ speakers: [who] }, '[over: set true]'),
          go: () => session.act('go', { to: room }),
          shout: () => session.act('shout', { words: mark(presentAt(head.id)) }),
          away: () => session.direct({ member: who, away: true }),
          back: () => session.direct({ member: who, away: false }),
          undo: () => session.undo(),
          redo: () => session.redo(),
          edit: () => old && session.edit(old.id, `${old.input.raw} ${mark(hearersOf(old))}`),
          editSaid: () => old && session.editSaid(old.id, mark(hearersOf(old))),
          regenerate: () => session.regenerate(narratorOf()),
          continue: () => session.continue(narratorOf()),
          replay: () => recent && session.replayFrom(recent.id),
          resay: () => recent && session.resay(narratorOf(), recent, mark(hearersOf(recent))),
          pin: () => session.change({ pins: [mark([]), ...(story.pins ?? []).slice(0, 1)] }),
          noteAll: () => session.summaries.noteAll(),
          pinNote: () => note && session.pinNote(note, true),
          correctFact: () =>
            note && session.correctFact(note, note.facts[0], `${note.facts[0].text}!`),
          reload: () => session.close().then(() => (session = open())),
        }[verb]();
        await session.summaries.idle;
        expect(leaks).toEqual([]);
      }
      await session.close();
    }),
    {
      seed: Number(process.env.SEED ?? 18),
      numRuns: Number(process.env.RUNS ?? 6),
      endOnFailure: true,
    },
  );
  // Marks did reach characters by these routes, so the search was not idle.
  expect([...routes]).toEqual(
    expect.arrayContaining(
      'story-so-far codex recalled story-lore one-off-context standing-instructions ruling last-turn-changes your-knowledge'
        .split(' ')
        .map((tag) => `<${tag}>`),
    ),
  );
}, 300_000);
