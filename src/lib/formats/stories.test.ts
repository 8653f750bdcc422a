import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { StoryTree } from '$lib/engine/story/tree';
import { scriptedModel } from '$lib/models/scripted';
import { loadTexts } from '$lib/sandbox/texts/load-texts';
import { Session } from '$lib/session/session';
import { importOne, importWorld, picture } from '../../../tests/support/files';
import { exportStory } from './export';
import { readDate } from './chat/dates';
import { chatToStory } from './chat/chat-to-story';

const hp = (...values) => values.map((hp) => ({ stat_data: { hp } }));
const LINES = [
  { user_name: 'unused', character_name: 'unused', chat_metadata: { note_prompt: 'It rains.' } },
  { name: 'Ada', mes: 'Hello, {{user}}.', swipes: ['Go away.', 'stale'], swipe_id: '1' },
  { name: 'Kai', is_user: true, mes: { message: 'I knock.' } },
  { name: 'Ada', is_system: true, mes: 'ASIDE' },
  { name: 'Ada', mes: 'Ow. _.set("hp", 1);', swipes: ['', 'Missed.'], variables: hp(7, 9) },
  { name: 'Kai', is_user: true, mes: 'Sorry.' },
];

async function storyOf(lines: object[] | Uint8Array) {
  const { world } = await importWorld(
    'taleloom: 1\nname: Inn\nvariables: {hp: {type: number, start: 10}}',
  );
  const text = Array.isArray(lines) ? lines.map((it) => JSON.stringify(it)).join('\r\n') : lines;
  const { chat, report } = (await importOne(text, 'Night.jsonl')) as never;
  return chatToStory(chat, world, 'id', report);
}

const outline = ({ nodes }) => {
  const tree = new StoryTree(nodes);
  return nodes.map((it) => [
    tree.get(it.parent)?.text,
    it.text,
    tree.storedState(it.id).variables.hp,
  ]);
};

describe('a chat', () => {
  it('keeps who spoke in a group, and names what was attached', async () => {
    const lines = [
      { name: 'Ada', mes: 'Hello.' },
      { name: 'Bo', mes: 'Look.', extra: { image: 'a.png' } },
      { name: 'System', mes: 'It rains.', extra: { type: 'narrator', media: [] } },
    ];
    const { nodes } = await storyOf(lines);
    expect(nodes.map(({ text }) => text)).toEqual(['Ada: Hello.', 'Bo: Look.', 'It rains.']);
    expect((await importOne(lines)).report.dropped).toMatchObject([{ names: ['message 2'] }]);
  });

  it('takes one speaker in any letter case, and dates what has no date', async () => {
    const { nodes } = await storyOf([
      { name: 'Ada', mes: 'One.' },
      { name: 'ADA', mes: 'Two.', send_date: '2024-03-04T00:00:00Z' },
    ]);
    const at = Date.UTC(2024, 2, 4);
    expect(nodes).toMatchObject([
      { text: 'One.', at },
      { text: 'Two.', at },
    ]);
  });

  it('becomes a tree with swipes as branches, and plays on', async () => {
    const file = await storyOf(LINES);
    expect(outline(file)).toEqual([
      [undefined, 'Go away.', 10],
      [undefined, 'Hello, Kai.', 10],
      ['Hello, Kai.', '', 10],
      ['', 'ASIDE', 10],
      ['ASIDE', 'Ow.', 7],
      ['ASIDE', 'Missed.', 9],
    ]);
    expect(file).toMatchObject({
      draft: 'Sorry.',
      persona: { name: 'Kai' },
      story: { name: 'Night', turn: 1, note: 'It rains.' },
    });
    const session = new Session({ ...file, draft: undefined });
    const { prompt } = await session.send({ model: scriptedModel('Fine. [hp: +1]') }, 'Sorry.');
    const sent = prompt?.messages.map(({ content }) => content).join('\n');
    expect(sent?.match(/Hello, Kai|I knock|Ow\.|ASIDE|Missed/g)).toEqual([
      'Hello, Kai',
      'I knock',
      'Ow.',
    ]);
    expect(session.snapshot.state).toMatchObject({ turn: 2, variables: { hp: 8 } });
  });

  it('keeps snapshots along a long path', async () => {
    const lines = Array.from({ length: 500 }, (_, i) => ({
      is_user: i % 2 === 0,
      mes: `${i}`,
      variables: hp(i),
    }));
    const { nodes, story } = await storyOf(lines);
    expect(nodes.filter(({ snapshot }) => snapshot)).toHaveLength(2);
    expect(new StoryTree(nodes).storedState(story.head)).toMatchObject({
      turn: 250,
      variables: { hp: 499 },
    });
  });

  it.each(['March 4, 2024 9:05pm', '2024-3-4@21h05m00s', '2024-03-04 @21h 05m 00s 0ms'])(
    'reads the date %s',
    (date) => {
      expect(readDate(date)).toBe(new Date(2024, 2, 4, 21, 5).getTime());
    },
  );
});

describe('a story’s exports', () => {
  it.each([{}, { 'assets/a.png': picture() }])('our own file holds everything', async (assets) => {
    const file = await storyOf(LINES);
    const read = await importOne((await exportStory(file, assets, 'story')).blob);
    expect(read).toMatchObject({ kind: 'story', assets });
    expect(read['file']).toEqual(file);
  });

  it('refuses our own file when its tree is broken', async () => {
    const file = await storyOf(LINES);
    file.nodes[1].parent = file.nodes[3].id;
    await expect(importOne((await exportStory(file, {}, 'story')).blob)).rejects.toThrow('damaged');
  });

  it('JSONL holds the path, its swipes and their values', async () => {
    const file = await storyOf(LINES);
    expect(outline(await storyOf((await exportStory(file, {}, 'jsonl')).blob))).toEqual(
      outline(file),
    );
  });

  it('Markdown and HTML keep emphasis, and nothing live', async () => {
    const hostile =
      '*Soft* <script>x</script> <img src=x onerror=y> ![a](http://b/c) [d](javascript:e) \\<b> [f]\n\n[f]: http://g\n\n<div>';
    const file = await storyOf([
      { mes: hostile },
      { is_user: true, name: '<i>Kai', mes: hostile },
      { mes: 'End.' },
    ]);
    file.story.name = '</title><script>z</script>';
    const [html, markdown] = await Promise.all(
      (['html', 'markdown'] as const).map(async (to) =>
        (await exportStory(file, {}, to)).blob.text(),
      ),
    );
    const rendered = marked.parse(markdown, { async: false, gfm: false });
    for (const page of [html, rendered]) {
      expect(page).toContain('<em>Soft</em>');
      expect(page).toContain('&lt;script');
      expect(page).not.toMatch(/<(script|img|a|i|div)[ >]/);
    }
    expect(html).toContain("default-src 'none'");
  });

  it('a book reads as the screen does: rewritten, with no raw tag, style or data', async () => {
    const file = await storyOf([
      { mes: '<style>p { color: red }</style><scene>It *rains*.</scene> [PEEP:Sarah]' },
      { is_user: true, mes: 'I shout <hey>.' },
      { mes: '<b>Thunder.</b> <sum>She knocked.</sum> <hp/>' },
    ]);
    file.world.rewrites = [
      {
        id: 'peep',
        find: '/\\[PEEP:(\\w+)\\]/',
        replace: '<div>$1 looks in.</div>',
        for: 'screen',
      },
      { id: 'sum', find: '/<sum>.*?<\\/sum>/', replace: '', for: 'screen' },
      { id: 'hp', find: '<hp/>', replace: 'HP {{hp}}', for: 'screen', maxDepth: 0 },
    ];
    const markdown = await (await exportStory(file, {}, 'markdown', loadTexts)).blob.text();
    expect(markdown).toMatch(/It \*rains\*\.\s+Sarah looks in\..*I shout &lt;hey>\./s);
    expect(markdown).toMatch(/\*\*Thunder\.\*\* HP 10\n$/);
    expect(markdown).not.toMatch(/color|scene|PEEP|knocked/);
  });
});
