import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import { WRITTEN_TAGS } from '$lib/base/written-tags';

const WRITTEN_TAG = new RegExp(`<(/?)(${WRITTEN_TAGS.join('|')})(?:\\s[^<>]*)?/?>|<`, 'gi');
const IMAGE_CUE = /\[image:\s*([^\]|\n]{1,2000})((?:\|[^\]|\n]*){0,6})\]/gi;
const SPEECH =
  /^(?:"[^\s"][^"\n]{0,2000}"|“[^“”\n]{1,2000}”|„[^„“\n]{1,2000}“|«[^«»\n]{1,2000}»|「[^「」\n]{1,2000}」|『[^『』\n]{1,2000}』)/;
/** Past this, Markdown's worst cases could stall the page, so the text is shown plain. */
const LONGEST_FORMATTED = 60_000;

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A picture has no address in the page. Whoever shows it decides whether `data-media` may load. */
const picture = (media: string, alt: string): string =>
  `<img data-media="${escape(media.trim())}" alt="${escape(alt)}">`;

const marked = new Marked({
  breaks: true,
  extensions: [
    {
      name: 'speech',
      level: 'inline',
      start: (text) => /["“„«「『]/.exec(text)?.index,
      tokenizer(text) {
        const [raw] = SPEECH.exec(text) ?? [];
        return raw
          ? { type: 'speech', raw, tokens: this.lexer.inlineTokens(raw.slice(1, -1)) }
          : undefined;
      },
      renderer({ raw, tokens = [] }) {
        const [open, close] = [raw.slice(0, 1), raw.slice(-1)].map(escape);
        return `<span class="speech">${open}${this.parser.parseInline(tokens)}${close}</span>`;
      },
    },
  ],
  renderer: {
    html: ({ text }) =>
      text.replace(WRITTEN_TAG, (_, slash: string, tag?: string) =>
        tag ? `<${slash}${tag}>` : '&lt;',
      ),
    image: ({ href, text }) => picture(href, text),
    heading({ tokens }) {
      // A reply's headings are not part of the page's outline.
      return `<p class="heading">${this.parser.parseInline(tokens)}</p>`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (!/^(https?:\/\/|mailto:)/i.test(href)) return text;
      return `<a href="${escape(href)}" target="_blank" rel="noopener noreferrer">${text}</a>`;
    },
  },
});

/** Not yet safe to show. `isInline` makes no paragraphs, lists or headings. */
export function markdownToHtml(text: string, isInline = false): string {
  const withPictures = text.replace(IMAGE_CUE, (_, media: string, options: string) => {
    const alt = /\|\s*(?:alt|caption)=([^|]*)/.exec(options)?.[1] ?? '';
    return `![${alt}](<${media.trim()}>)`;
  });
  try {
    if (text.length <= LONGEST_FORMATTED)
      return marked[isInline ? 'parseInline' : 'parse'](withPictures, { async: false });
  } catch {
    // Nested too deeply to format.
  }
  return `<p>${escape(text).replaceAll('\n', '<br>')}</p>`;
}

/** Markdown from a world or a model, as HTML that can run nothing and load nothing. */
export function renderMarkdown(text: string): string {
  return DOMPurify.sanitize(markdownToHtml(text), {
    ALLOWED_TAGS: [...WRITTEN_TAGS, 'a', 'img'],
    ALLOWED_ATTR: ['href', 'target', 'rel', 'alt', 'class', 'start', 'align', 'data-media'],
    ALLOW_DATA_ATTR: false,
  });
}
