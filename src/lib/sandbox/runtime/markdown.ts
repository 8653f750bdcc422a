import { isTable } from '$lib/base/json';
import { renderMarkdown as renderProse } from '$lib/ui/markdown';

const HTML_FENCE = /^```(?:html?|ui-html|yumina-html)[ \t]*\n([^]*?)\n```[ \t]*$/gim;
const VIDEO_CUE = /\[video:\s*([^\]|\n<>]{1,2000})[^\]\n]{0,500}\]/gi;
const VIDEO_ALT = 'Video';
const VIDEO_FILE = /\.(mp4|webm|ogv|mov)$/i;
const HEIGHT = { least: 120, usual: 320, most: 1200 };
const MOST_REMEMBERED = 400;

/** Every bubble renders again for each piece of a streaming reply. */
const remembered = new Map<string, string>();

function readFence(body: string): { page: string; height: number } {
  try {
    const parts: unknown = JSON.parse(body);
    if (isTable(parts)) {
      const { html = '', css = '', js = '', height } = parts;
      return {
        page: `<style>${css}</style>${html}<script>${js}</script>`,
        height: Math.min(Math.max(Number(height) || HEIGHT.usual, HEIGHT.least), HEIGHT.most),
      };
    }
  } catch {
    // The usual case: the body is HTML itself.
  }
  return { page: body, height: HEIGHT.usual };
}

/** A frame of its own, which has no port and inherits the sandbox's policy. */
function embed(body: string): Node[] {
  const { page, height } = readFence(body);
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  return [Object.assign(frame, { title: 'Embedded page', srcdoc: page, height: String(height) })];
}

function prose(text: string): Node[] {
  const template = Object.assign(document.createElement('template'), {
    innerHTML: renderProse(text.replace(VIDEO_CUE, `![${VIDEO_ALT}](<$1>)`)).trim(),
  });
  for (const image of template.content.querySelectorAll('img')) {
    const file = image.dataset.media ?? '';
    if (image.alt === VIDEO_ALT || VIDEO_FILE.test(file)) {
      image.replaceWith(
        Object.assign(image.ownerDocument.createElement('video'), { src: file, controls: true }),
      );
    } else image.src = file;
  }
  return [...template.content.childNodes];
}

function render(text: string): string {
  const template = document.createElement('template');
  const { content } = template;
  content.append(...text.split(HTML_FENCE).flatMap((part, i) => (i % 2 ? embed : prose)(part)));
  // One paragraph stays inline, as worlds put it inside their own.
  if (content.childNodes.length === 1 && content.firstChild instanceof HTMLParagraphElement)
    return content.firstChild.innerHTML;
  for (const block of content.children) block.classList.add('story-block');
  return template.innerHTML;
}

export function frameMarkdown(given: string): string {
  const text = String(given ?? '');
  const html = remembered.get(text) ?? render(text);
  remembered.delete(text);
  remembered.set(text, html);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return html;
}
