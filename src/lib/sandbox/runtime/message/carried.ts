// What a rewrite's group carries into a page is data. The page is parsed with a mark in place of
// each such text, and each is then put in as a value of the kind that its place takes.
import { tokenizer, tokTypes } from 'acorn';
import type { Span } from '$lib/engine/rewrites/spans';

const escaped = (text: string): string =>
  text.replace(/[^a-z\d ]/gi, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);

function literal(text: string): string {
  try {
    JSON.parse(text);
    return `(JSON.parse("${escaped(text)}"))`;
  } catch {
    return `("${escaped(text)}")`;
  }
}

export class Carried {
  /** The world's own text, with the marks. */
  readonly source: string;
  private readonly texts: string[] = [];
  private readonly mark: RegExp;

  /** `secret` is a word that no text could hold. */
  constructor(spans: Span[], secret: string) {
    this.mark = new RegExp(`${secret}_(\\d+)_`, 'g');
    this.source = spans
      .map(({ text, isOwn }) => (isOwn ? text : `${secret}_${this.texts.push(text) - 1}_`))
      .join('');
  }

  isIn(text: string): boolean {
    return text.search(this.mark) >= 0;
  }

  intoText(text: string, as = (carried: string): string => carried): string {
    return text.replace(this.mark, (_, index: string) => as(this.texts[Number(index)] ?? ''));
  }

  /** Inside quotes it is a part of the text. Where code would stand it is JSON, or else text. */
  intoScript(code: string): string {
    if (!this.isIn(code)) return code;
    let [filled, at] = ['', 0];
    try {
      for (const { type, start, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
        const token = code.slice(start, end);
        const isQuoted = type === tokTypes.template || type === tokTypes.invalidTemplate;
        const isBare = type === tokTypes.name && !token.replace(this.mark, '');
        filled += code.slice(at, start);
        at = end;
        if (type === tokTypes.string) filled += this.intoText(token, escaped);
        else if (isQuoted) filled += this.intoText(token, (it) => `\${"${escaped(it)}"}`);
        else filled += isBare ? literal(this.intoText(token)) : token;
      }
    } catch {
      // The browser will name the fault in its syntax.
    }
    return filled + code.slice(at);
  }
}
