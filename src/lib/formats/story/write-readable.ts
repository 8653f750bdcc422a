// A story to read. Prose keeps its Markdown, but no HTML, picture or link in it stays live.
import { Marked } from 'marked';
import { playerName } from '$lib/engine/state/player';
import { isReply, proseOf } from '$lib/engine/story/node';
import { StoryTree } from '$lib/engine/story/tree';
import type { StoryFile } from './story-file';

interface Passage {
  kind: 'prose' | 'said' | 'ending';
  text: string;
}

function passagesOf({ story, nodes }: StoryFile): Passage[] {
  return new StoryTree(nodes)
    .pathTo(story.head)
    .flatMap((node): Passage[] => [
      { kind: 'said', text: isReply(node) ? node.input.said : '' },
      { kind: 'prose', text: proseOf(node) },
      { kind: 'ending', text: node.trace.ending?.name ?? '' },
      { kind: 'prose', text: node.trace.ending?.text ?? '' },
    ])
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
  const blocks = passagesOf(file).map(({ kind, text }) => {
    if (kind === 'ending') return `## ${plainMarkdown(text)}`;
    const prose = inertMarkdown(text);
    return kind === 'said' ? `**${player}:** ${prose}`.replace(/^/gm, '> ') : prose;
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

const STYLE = `
:root { color-scheme: light dark; --page: #f8f4ec; --ink: #29241e; --soft: #675d50; }
@media (prefers-color-scheme: dark) { :root { --page: #191715; --ink: #e9e2d6; --soft: #aca294; } }
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1.15rem/1.65 Literata, 'Iowan Old Style', Charter, Georgia, serif; }
main { max-width: 66ch; margin: auto; padding: 4rem 1.25rem; }
header, .ending { text-align: center; margin: 0 0 3rem; }
.ending { margin: 3rem 0 1rem; }
h1 { line-height: 1.2; margin: 0; font-weight: 600; }
header p, .said { color: var(--soft); }
.said { margin: 2rem 0; padding-left: 1rem; border-left: 2px solid; }
.said b { font: 600 0.75rem system-ui, sans-serif; letter-spacing: 0.08em; text-transform: uppercase; }
.said p { margin: 0.2rem 0; }
pre { white-space: pre-wrap; }
`;

export function writeHtml(file: StoryFile): string {
  const { story, world } = file;
  const player = escapeHtml(playerName(file));
  const blocks = passagesOf(file).map(({ kind, text }) => {
    if (kind === 'ending') return `<h2 class="ending">${escapeHtml(text)}</h2>\n`;
    const html = markdown.parse(text, { async: false });
    return kind === 'said'
      ? `<blockquote class="said"><b>${player}</b>${html}</blockquote>\n`
      : html;
  });
  return `<!doctype html>
<html lang="${escapeHtml(world.language ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(story.name)}</title>
<style>${STYLE}</style>
<main>
<header><h1>${escapeHtml(story.name)}</h1><p>A story of ${escapeHtml(world.name)}</p></header>
${blocks.join('')}</main>
</html>
`;
}
