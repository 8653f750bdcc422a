// A story to read. Prose keeps its Markdown, but no HTML, picture or link in it stays live.
import { Marked } from 'marked';
import { actionName } from '$lib/engine/behaviors/actions';
import { describeWhisper } from '$lib/engine/cast/whisper';
import { playerName } from '$lib/engine/state/player';
import { isJoined, isReply, memberName, proseOf, type StoryNode } from '$lib/engine/story/node';
import { StoryTree } from '$lib/engine/story/tree';
import type { World } from '$lib/engine/world/types';
import { BOOK_STYLE } from './book-style';
import type { StoryFile } from '../items/story';

interface Passage {
  kind: 'prose' | 'said' | 'deed' | 'ending';
  text: string;
  /** For a whisper, who heard it. */
  note?: string;
}

/** A button that was pressed with no words. */
const deedOf = (world: World, { input }: StoryNode): string =>
  input.kind === 'action' && typeof input.action === 'string'
    ? actionName(world, input.action)
    : '';

function whisperNote(world: World, node: StoryNode): string {
  const whisper = isReply(node) && describeWhisper(world, node.input, node.trace.speaker);
  return whisper ? ` (${whisper})` : '';
}

function passagesOf({ story, nodes, world }: StoryFile): Passage[] {
  const path = new StoryTree(nodes).pathTo(story.head);
  /** A button's words tell of its deed, and come before any ending that it brought. */
  const hasWords = (at: number): boolean => {
    const [node, next] = [path[at], path[at + 1]];
    return node?.input.kind === 'action' && next !== undefined && isReply(next) && isJoined(next);
  };
  return path
    .flatMap((node, at): Passage[] => {
      if (hasWords(at)) return [];
      const ending =
        node.trace.ending ?? (hasWords(at - 1) ? path[at - 1]?.trace.ending : undefined);
      return [
        {
          kind: 'said',
          text: isReply(node) ? node.input.said : '',
          note: whisperNote(world, node),
        },
        { kind: 'deed', text: deedOf(world, node) },
        { kind: 'deed', text: (node.text && memberName(node, world)) || '' },
        { kind: 'prose', text: proseOf(node) },
        { kind: 'ending', text: ending?.name ?? '' },
        { kind: 'prose', text: ending?.text ?? '' },
      ];
    })
    .filter(({ text }) => text.trim());
}

/** An entity is text wherever it stands, where a backslash could itself be escaped. */
const entities = (text: string, marks: RegExp): string =>
  text.replace(marks, (mark) => (mark === '<' ? '&lt;' : `&#${mark.charCodeAt(0)};`));

const inertMarkdown = (text: string): string => entities(text, /<|(?<=\])[(:]/g);
const plainMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]#|~&!]/g, '\\$&')
    .replaceAll('<', '&lt;');
const escapeHtml = (text: string): string => entities(text, /[&<>"']/g);

export function writeMarkdown(file: StoryFile): string {
  const player = plainMarkdown(playerName(file));
  const blocks = passagesOf(file).map(({ kind, text, note = '' }) => {
    if (kind === 'ending') return `## ${plainMarkdown(text)}`;
    if (kind === 'deed') return `*${plainMarkdown(text.trim())}*`;
    const prose = inertMarkdown(text);
    return kind === 'said'
      ? `**${player}${plainMarkdown(note)}:** ${prose}`.replace(/^/gm, '> ')
      : prose;
  });
  const heading = [
    `# ${plainMarkdown(file.story.name)}`,
    `A story of ${plainMarkdown(file.world.name)}`,
  ];
  return `${[...heading, ...blocks].join('\n\n')}\n`;
}

const markdown = new Marked({
  breaks: true,
  // With no tokens for HTML, links or pictures, they are escaped like any other text.
  tokenizer: {
    html: () => undefined,
    tag: () => undefined,
    def: () => undefined,
    link: () => undefined,
    autolink: () => undefined,
    url: () => undefined,
  },
});

function titlePage(file: StoryFile): string {
  const { story, world, persona } = file;
  const day = new Intl.DateTimeFormat('en', { dateStyle: 'long' });
  const dates = [story.createdAt, story.updatedAt]
    .map((at) => new Date(at))
    .filter((date) => !Number.isNaN(+date));
  const credits = [
    world.author && `A world by ${world.author}`,
    persona?.name && `Played as ${playerName(file)}`,
    [...new Set(dates.map((date) => day.format(date)))].join(' – '),
  ].flatMap((line) => (line ? escapeHtml(line) : []));
  return `<header>
<h1 dir="auto">${escapeHtml(story.name)}</h1>
<p class="world">A story of ${escapeHtml(world.name)}</p>
<p class="credit">${credits.join('<br>')}</p>
</header>`;
}

export function writeHtml(file: StoryFile): string {
  const { story, world } = file;
  const player = escapeHtml(playerName(file));
  const blocks = passagesOf(file).map(({ kind, text, note = '' }) => {
    if (kind === 'ending') return `<h2 class="ending">${escapeHtml(text)}</h2>\n`;
    if (kind === 'deed') return `<p class="deed">${escapeHtml(text)}</p>\n`;
    const html = markdown.parse(text, { async: false });
    return kind === 'said'
      ? `<blockquote class="said" dir="auto"><b class="who">${player}${escapeHtml(note)}</b>${html}</blockquote>\n`
      : `<section class="prose" dir="auto">${html}</section>\n`;
  });
  return `<!doctype html>
<html lang="${escapeHtml(world.language ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(story.name)}</title>
<style>${BOOK_STYLE}</style>
<main>
${titlePage(file)}
<article>
${blocks.join('')}</article>
</main>
</html>
`;
}
