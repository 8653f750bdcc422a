import { Parser } from 'htmlparser2';
import { Marked } from 'marked';

const UNSEEN = /^(script|style|title|template|noscript|svg)$/;
const BLOCK =
  /^(p|div|br|li|tr|h\d|pre|hr|section|header|footer|summary|blockquote|label|option|button)$/;
/** Cards put a whole page in a code fence, to be drawn and not printed. */
const FENCED_PAGE = /```\w*\s*\n(\s*<(?:!doctype|html|head|body)\b[^]*?)(?:\n\s*```|$)/i;

/** Indents only lay out a card's HTML, and are no code. */
const marked = new Marked({ breaks: true, tokenizer: { code: () => undefined } });

export const isUnseen = (name: string, attributes: Record<string, string>): boolean =>
  UNSEEN.test(name) || 'hidden' in attributes || /display\s*:\s*none/i.test(attributes.style ?? '');

function readable(html: string): string {
  let text = '';
  /** For each open element: whether what it holds is out of sight, and whether it is folded. */
  const open: { isHidden: boolean; isFolded: boolean }[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      const { isHidden = false, isFolded = false } = open.at(-1) ?? {};
      open.push({
        isHidden: isHidden || isUnseen(name, attributes) || (isFolded && name !== 'summary'),
        isFolded: name === 'details' && !('open' in attributes),
      });
      if (BLOCK.test(name)) text += '\n';
    },
    ontext(piece) {
      if (!open.at(-1)?.isHidden && !open.at(-1)?.isFolded) text += piece;
    },
    onclosetag(name) {
      open.pop();
      text += BLOCK.test(name) ? '\n' : /^t[dh]$/.test(name) ? ' ' : '';
    },
  });
  parser.end(html);
  return text;
}

/** What a person reads of a message that has Markdown and HTML in it. No script is run. */
export function plainText(message: string): string {
  const parts = message.split(new RegExp(FENCED_PAGE, 'gi')).map((part, i) => {
    if (i % 2) return readable(part);
    // Markdown would print these: a style amid a line, and a tag that HTML could not name.
    const bare = part.replace(
      /<(style|script)\b[^]*?(?:<\/\1\s*>|$)|<\/?\p{L}[\p{L}\p{N}]*(?:_[\p{L}\p{N}_]*)\s*\/?>|<\/?[^\p{ASCII}]{1,20}>/giu,
      '',
    );
    // A fence straight under a tag would count as more HTML.
    return readable(marked.parse(bare.replace(/>\r?\n```/g, '>\n\n```'), { async: false }));
  });
  return parts
    .join('\n')
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
