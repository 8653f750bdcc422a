import { Parser } from 'htmlparser2';
import { marked } from 'marked';

const UNREAD = new Set(['script', 'style', 'template']);
const ON_OWN_LINE = /^(p|div|br|li|tr|td|th|h\d|summary|blockquote)$/;

/** What a player reads of some prose: its words, with no Markdown or HTML. */
export function shownText(prose: string): string {
  let text = '';
  let unread = 0;
  const parser = new Parser({
    onopentag: (name) => (unread += Number(UNREAD.has(name))),
    ontext: (part) => (text += unread ? '' : part),
    onclosetag(name) {
      unread -= Number(UNREAD.has(name));
      if (ON_OWN_LINE.test(name)) text += '\n';
    },
  });
  parser.end(marked.parse(prose, { async: false }));
  return text.replace(/\n{3,}/g, '\n\n').trim();
}
