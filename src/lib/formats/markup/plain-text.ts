import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { own } from '$lib/base/json';

const UNSEEN = /^(script|style|title|template|noscript|svg)$/;
const BLOCK =
  /^(p|div|br|li|tr|h\d|pre|hr|section|header|footer|summary|blockquote|label|option|button)$/;
/** Cards put a whole page in a code fence, to be drawn and not printed. */
const FENCED_PAGE = /```\w*\s*\n(\s*<(?:!doctype|html|head|body)\b[^]*?)(?:\n\s*```|$)/i;

const EMPHASIS: Record<string, string> = { em: '*', i: '*', strong: '**', b: '**' };

function readable(html: string, hasEmphasis: boolean): string {
  let text = '';
  /** For each open element: whether what it holds is out of sight, whether it is folded, and where its text starts. */
  const open: { isUnseen: boolean; isFolded: boolean; start: number }[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      const { isUnseen = false, isFolded = false } = open.at(-1) ?? {};
      const isHidden =
        UNSEEN.test(name) ||
        'hidden' in attributes ||
        /display\s*:\s*none/i.test(attributes.style ?? '');
      open.push({
        isUnseen: isUnseen || isHidden || (isFolded && name !== 'summary'),
        isFolded: name === 'details' && !('open' in attributes),
        start: text.length,
      });
      if (BLOCK.test(name)) text += '\n';
    },
    ontext(piece) {
      if (!open.at(-1)?.isUnseen && !open.at(-1)?.isFolded) text += piece;
    },
    onclosetag(name) {
      const start = open.pop()?.start ?? 0;
      const mark = hasEmphasis && own(EMPHASIS, name);
      if (mark)
        text = text.slice(0, start) + text.slice(start).replace(/\S(?:.*\S)?/g, `${mark}$&${mark}`);
      text += BLOCK.test(name) ? '\n' : /^t[dh]$/.test(name) ? ' ' : '';
    },
  });
  parser.end(html);
  return text;
}

/**
 * What a person reads of a message that has Markdown and HTML in it. No script is run.
 * With `hasEmphasis`, italics and bold stay, as Markdown.
 */
export function plainText(message: string, hasEmphasis = false): string {
  const parts = message.split(new RegExp(FENCED_PAGE, 'gi')).map((part, i) => {
    if (i % 2) return readable(part, hasEmphasis);
    // Markdown would print these: a style amid a line, and a tag that HTML could not name.
    const bare = part.replace(
      /<(style|script)\b[^]*?(?:<\/\1\s*>|$)|<\/?\p{L}[\p{L}\p{N}]*(?:_[\p{L}\p{N}_]*)\s*\/?>|<\/?[^\p{ASCII}]{1,20}>/giu,
      '',
    );
    // A fence straight under a tag would count as more HTML.
    return readable(
      marked.parse(bare.replace(/>\r?\n```/g, '>\n\n```'), { async: false, breaks: true }),
      hasEmphasis,
    );
  });
  return parts
    .join('\n')
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
