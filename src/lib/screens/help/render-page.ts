import { Marked } from 'marked';
import { helpLink } from '$lib/components/links';

/** A heading's anchor, as GitHub makes it, so that one link serves the repository and the app. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** A page of our own manual as HTML. It is not for a world's or a model's text. */
export function renderPage(page: string, markdown: string): string {
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const local = /^(?:([\w-]+)\.md)?(?:#(.+))?$/.exec(href);
        if (local) return `<a href="${helpLink(local[1] ?? page, local[2])}">${text}</a>`;
        // The repository's other files are not in the app.
        if (!href.startsWith('https://')) return text;
        return `<a href="${href}" target="_blank" rel="noopener noreferrer">${text}</a>`;
      },
      image: () => '',
    },
  });
  // What scrolls sideways on a phone must take the keyboard's focus too.
  return marked.parse(markdown, { async: false }).replace(/<(table|pre)>/g, '<$1 tabindex="0">');
}
