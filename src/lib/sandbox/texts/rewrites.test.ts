import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { applyRewrites } from '$lib/engine/rewrites/apply';
import { textOf } from '$lib/engine/rewrites/spans';
import { emptyState } from '$lib/engine/state/game-state';
import { Step } from '$lib/engine/step/step';
import { newStory } from '$lib/engine/story/story';
import { validateWorld } from '$lib/engine/world/validate';
import { scriptedModel } from '$lib/models/scripted';
import { Session } from '$lib/session/session';
import { loadTexts } from './load-texts';

const texts = await loadTexts();
const worldWith = (parts: object) => validateWorld({ taleloom: 1, name: 'Inn', ...parts }).value;

function rewrite(text: string, ...rewrites: object[]) {
  const world = worldWith({ rewrites });
  const step = new Step(
    { world, path: [], now: 0, persona: { name: 'W.en' }, texts },
    emptyState(),
  );
  const spans = applyRewrites([{ text, isOwn: false }], world.rewrites, step);
  return { text: textOf(spans), spans, faults: step.trace.faults };
}

async function opened(parts: object, setup = {}) {
  const story = newStory({ id: 's', worldId: 'inn', name: '', seed: 1 }, 0);
  const session = new Session({ world: worldWith(parts), story, loadTexts, ...setup });
  await session.chooseOpening();
  return session;
}
const say = (session, said: string, reply: string) =>
  session.send({ model: scriptedModel(reply) }, said);
const ownOf = ({ spans }) => spans.filter(({ isOwn }) => isOwn).map(({ text }) => text);

describe('a rewrite', () => {
  it.each([
    ['a a', { find: 'a', replace: 'b' }, 'b a'],
    ['ab 𝒳b', { find: '/(?<x>.)(c)?b/gu', replace: '[$<x>$2$7|{{match}}]' }, '[a|ab] [𝒳|𝒳b]'],
    ['aa ab', { find: '/(\\w)\\1(?= )/', replace: '{{user}} $0' }, 'W.en aa ab'],
    ['<*a*b>', { find: '/<(.*)>/', replace: '{{upper::$1}}', trim: ['*'] }, 'AB'],
    ['W.en When', { find: '/{{user}}/g', replace: 'I', macros: 'text' }, 'I When'],
    ['W.en When', { find: '/{{user}}/g', replace: 'I', macros: 'pattern' }, 'I I'],
    ['x', { find: '/$/', replace: '{{if 1}}y{{/if}}z{{a: 1}}' }, 'xyz{{a: 1}}'],
  ])('turns %j by %j', (text, given, wanted) => {
    expect(rewrite(text, given)).toMatchObject({ text: wanted, faults: [] });
  });

  it('gives what JavaScript’s own replace gives', () => {
    const find = fc.constantFrom(
      '(a+)(b?)',
      '(b*)()',
      '^(.)|(.)$',
      '(?<=a)(.)(c)?',
      '\\b(\\w)(\\w*)',
    );
    const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', ' ', '\n', '$') });
    fc.assert(
      fc.property(find, fc.constantFrom('', 'g', 'gm'), text, (source, flags, given) => {
        const wanted = given.replace(new RegExp(source, flags), '<$2|$1>');
        expect(rewrite(given, { find: `/${source}/${flags}`, replace: '<$2|$1>' }).text).toBe(
          wanted,
        );
      }),
      { seed: 16, numRuns: 150 },
    );
  });

  it('that never ends, is broken or grows without end is named, and the others apply', () => {
    const { text, faults } = rewrite(
      `${'a'.repeat(3000)}b`,
      { name: 'Endless', find: '/(a+)+$/' },
      { name: 'Broken', find: '/(/' },
      { name: 'Huge', find: '/a/g', replace: 'x'.repeat(1000) },
      { find: '/a+/', replace: 'one ' },
    );
    expect(text).toBe('one b');
    expect(faults.map((fault) => /“(.*)”/.exec(fault)[1])).toEqual(['Endless', 'Broken', 'Huge']);
  });

  it('shares one budget with the others of its message', () => {
    const endless = Array.from({ length: 300 }, (_, i) => ({ find: `/(a+)+$|${i}/` }));
    const { faults } = rewrite(`${'a'.repeat(40)}b`, ...endless);
    expect(faults.filter((fault) => fault.includes('took too long')).length).toBeLessThan(10);
  });
});

describe('in a story', () => {
  const panel = {
    find: '/<hp>(.*?)<\\/hp>/',
    replace: '<script>draw("$1")</script>',
    for: 'screen',
  };

  it('tells the card’s own markup from what a model or a group brought', async () => {
    const openings = [{ text: '<script>own("{{user}}")</script>\n<hp>9</hp>' }];
    const wrap = { find: '/[^]*/', replace: '<p>$0</p>', for: 'screen', maxDepth: 0 };
    const session = await opened({ openings, rewrites: [panel, wrap] });
    await say(session, 'Go.', '<script>theirs()</script><hp>")+theirs("</hp>');
    const [opening, reply] = session.snapshot.path;
    expect(ownOf(session.shown(opening))).toEqual([
      '<script>own("',
      '")</script>\n<script>draw("9")</script>',
    ]);
    expect(ownOf(session.shown(reply))).toEqual(['<p>', '<script>draw("', '")</script></p>']);
    expect(ownOf(session.shown({ ...opening, text: '<script>imported()</script>' }))).toEqual([]);
    expect(reply.text).toContain('<hp>');
  });

  it('draws a status panel with each message’s own values, through undo', async () => {
    const session = await opened({
      variables: { hp: { type: 'number', start: 9 } },
      openings: [{ text: 'Hello.' }],
      rewrites: [{ find: '<StatusPlaceHolderImpl/>', replace: 'HP {{hp}}', for: 'screen' }],
    });
    const shown = () => session.snapshot.path.map((node) => textOf(session.shown(node).spans));
    await say(session, 'Go.', 'Ow. [hp: -2]');
    expect(shown()).toEqual(['Hello.\n\nHP 9', 'Ow.\n\nHP 7']);
    await session.undo();
    expect(shown()).toEqual(['Hello.\n\nHP 9']);
  });

  it('leaves a tag that it would hide for the rewrite that looks for it', async () => {
    const session = await opened({
      rewrites: [{ find: '/<sum>\\s*(.*)\\s*<\\/sum>/', replace: 'Log: $1' }],
    });
    await say(session, 'Go.', '<maintext>\nRain.\n</maintext>\n<sum>\nWet.\n</sum>');
    expect(textOf(session.shown(session.snapshot.path[1]).spans)).toMatch(/^Rain\.\s+Log: Wet\.$/);
  });

  it('takes a rule’s rewrites, place and sampling while it is on, and loads nothing before', async () => {
    const rewrites = [{ id: 'r', find: '/tea/g', replace: 'ale', in: ['player', 'lore'] }];
    const rule = { uid: 'r', id: 'r', prompt: 'LAST', post: true, rewrites, sampling: { topK: 7 } };
    const load = vi.fn(loadTexts);
    const session = await opened(
      { entries: [{ text: 'Hot tea.' }] },
      { rules: [rule], loadTexts: load },
    );
    await say(session, 'One tea.', 'No tea.');
    expect(load).not.toHaveBeenCalled();
    await session.change({ rules: ['r'] });
    const model = scriptedModel('So.');
    const stream = vi.spyOn(model, 'stream');
    await session.send({ model }, 'Two tea.');
    const [{ messages, sampling }] = stream.mock.calls[0];
    const sent = messages.map(({ content }) => content).join('\n');
    expect(sent.match(/\w+ (tea|ale)\.|LAST/g)).toEqual([
      'Hot ale.',
      'One ale.',
      'No tea.',
      'Two ale.',
      'LAST',
    ]);
    expect(sampling).toEqual({ topK: 7 });
  });
});

it('applies a player’s rewrites in every story, and never as the world’s own text', async () => {
  const rewrites = [{ id: 'tea', find: '/tea/g', replace: '<script>ale</script>' }];
  const rules = [{ uid: 'mine', id: 'mine', prompt: 'Be brief.', everyStory: true, rewrites }];
  const session = await opened({ openings: [{ text: 'Some tea.' }] }, { rules });
  const shown = session.shown(session.snapshot.head);
  expect([textOf(shown.spans), ownOf(shown)]).toEqual([
    'Some <script>ale</script>.',
    ['Some ', '.'],
  ]);
  await say(session, 'Drink', 'Good.');
  const sent = JSON.stringify(session.promptOf(session.snapshot.head.id).messages);
  expect(sent).toContain('ale');
  expect(sent).not.toMatch(/Some tea|Be brief/);
});
