import { LIMITS } from '$lib/base/limits';
import { memoText } from '$lib/base/memo';
import { ExpressionError, type BinaryOperator, type Syntax } from './syntax';

const WORD_END = String.raw`(?![\p{L}\p{M}\p{N}_$])`;
const sticky = (source: string): RegExp => new RegExp(source, 'iuy');

/** Loosest first. `not` sits between `and` and the comparisons, as it does in a sentence. */
const LEVELS = [
  `\\|\\||or${WORD_END}`,
  `&&|and${WORD_END}`,
  `[=!<>]=|[<>≠≤≥]|(?:not\\s+)?contains${WORD_END}`,
  '[-+−]',
  '[*/%×÷]',
  '\\^',
].map(sticky);
const COMPARISON_LEVEL = 2;
const SPELLINGS: Record<string, BinaryOperator> = {
  '||': 'or',
  '&&': 'and',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
};
const NOT = sticky(`not${WORD_END}`);
const NAME = /[\p{L}\p{M}\p{N}_$·・]+/uy;
const DICE = sticky(`(\\d+)d(\\d+)${WORD_END}`);
const NUMBER = sticky(`(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:e[-+]?\\d+)?${WORD_END}`);
const TEXT = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|“([^”]*)”|‘([^’]*)’/sy;
const BRACED_NAME = /\{\s*([^{}"'\s][^{}]*)\}/y;
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

function unescape(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code: string | undefined, char: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[char] ?? char),
  );
}

class Parser {
  private at = 0;
  private depth = 0;
  private operators = 0;

  constructor(private readonly source: string) {}

  whole(): Syntax {
    if (!this.source.trim()) throw new ExpressionError('The expression is empty.', 0);
    const node = this.binary(0);
    if (this.take(/=/y)) this.fail('Compare with ==, not =.');
    if (this.at < this.source.length) this.unexpected();
    return node;
  }

  private fail(message: string): never {
    throw new ExpressionError(message, this.at);
  }

  private unexpected(wanted = ''): never {
    const rest = this.source.slice(this.at, this.at + 12);
    const cause = rest ? `"${rest}" was not expected` : 'The expression ends too soon';
    return this.fail(`${cause}${wanted && `: ${wanted} is missing`}.`);
  }

  private skipSpace(): void {
    while (/\s/.test(this.source.charAt(this.at))) this.at++;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    this.skipSpace();
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private nested(read: () => Syntax): Syntax {
    if (++this.depth > LIMITS.nesting)
      this.fail(`It is nested past the limit of ${LIMITS.nesting} levels.`);
    const node = read();
    this.depth--;
    return node;
  }

  /** A chain such as `a + b + c` makes a tree as deep as it is long. */
  private countOperator(): void {
    if (++this.operators > LIMITS.operators) this.fail('It is past the limit of 1,000 operators.');
  }

  private inner(): Syntax {
    return this.nested(() => this.binary(0));
  }

  private binary(level: number): Syntax {
    const pattern = LEVELS[level];
    if (!pattern) return this.unary();
    const not = level === COMPARISON_LEVEL && this.take(NOT);
    if (not) {
      const operand = this.nested(() => this.binary(level));
      return { kind: 'unary', operator: 'not', operand, start: not.index, end: operand.end };
    }
    let left = this.binary(level + 1);
    for (let match; (match = this.take(pattern));) {
      this.countOperator();
      const written = match[0].toLowerCase().replace(/\s+/, ' ');
      const operator = SPELLINGS[written] ?? (written as BinaryOperator);
      const right = this.binary(level + 1);
      left = { kind: 'binary', operator, left, right, start: left.start, end: right.end };
    }
    return left;
  }

  private unary(): Syntax {
    const sign = this.take(/[-−!]/y);
    if (!sign) return this.members(this.primary());
    const operand = this.nested(() => this.unary());
    const operator = sign[0] === '!' ? 'not' : '-';
    return { kind: 'unary', operator, operand, start: sign.index, end: operand.end };
  }

  private members(object: Syntax): Syntax {
    for (let opener; (opener = this.take(/[.[]/y));) {
      this.countOperator();
      const key = opener[0] === '[' ? this.inner() : this.segment();
      if (opener[0] === '[' && !this.take(/]/y)) this.unexpected('"]"');
      object = { kind: 'member', object, key, start: object.start, end: this.at };
    }
    return object;
  }

  private segment(): Syntax {
    const match = this.take(NAME) ?? this.unexpected('a name after the dot');
    return { kind: 'literal', value: match[0], start: match.index, end: this.at };
  }

  private items(closer: RegExp, name: string, read = (): Syntax => this.inner()): Syntax[] {
    const items: Syntax[] = [];
    if (this.take(closer)) return items;
    do items.push(read());
    while (this.take(/[,，]/y));
    return this.take(closer) ? items : this.unexpected(name);
  }

  private text(): string | undefined {
    const match = this.take(TEXT);
    return match ? unescape(match.slice(1).join('')) : undefined;
  }

  private primary(): Syntax {
    this.skipSpace();
    const start = this.at;
    const text = this.text();
    if (text !== undefined) return { kind: 'literal', value: text, start, end: this.at };
    let match;
    if ((match = this.take(DICE))) {
      return {
        kind: 'dice',
        count: Number(match[1]),
        sides: Number(match[2]),
        start,
        end: this.at,
      };
    }
    if ((match = this.take(NUMBER)))
      return { kind: 'literal', value: +match[0], start, end: this.at };
    if ((match = this.take(BRACED_NAME))) {
      return { kind: 'name', name: (match[1] ?? '').trim(), start, end: this.at };
    }
    if (this.take(/\{/y)) return this.table(start);
    if (this.take(/\[/y))
      return { kind: 'list', items: this.items(/]/y, '"]"'), start, end: this.at };
    if (this.take(/[(（]/y)) {
      const node = this.inner();
      if (!this.take(/[)）]/y)) this.unexpected('")"');
      return node.kind === 'name' ? node : { ...node, start, end: this.at };
    }
    if (/["'“‘]/.test(this.source.charAt(start))) this.fail('This text has no closing quote.');
    return this.word((this.take(NAME) ?? this.unexpected())[0], start);
  }

  private table(start: number): Syntax {
    const keys: string[] = [];
    const items = this.items(/}/y, '"}"', () => {
      keys.push(this.text() ?? this.unexpected('a key in quotes'));
      return this.take(/:/y) ? this.inner() : this.unexpected('":"');
    });
    return { kind: 'table', keys, items, start, end: this.at };
  }

  private word(word: string, start: number): Syntax {
    const end = this.at;
    const name = word.toLowerCase();
    const constant = CONSTANTS.get(name);
    if (constant !== undefined) return { kind: 'literal', value: constant, start, end };
    if (!this.take(/[(（]/y)) return { kind: 'name', name: word, start, end };
    const items = this.items(/[)）]/y, '")"');
    if (name !== 'var') return { kind: 'call', name, items, start, end: this.at };
    const [id] = items;
    if (items.length !== 1 || id?.kind !== 'literal' || typeof id.value !== 'string') {
      this.fail('var takes one id in quotes, as in var("max-oil").');
    }
    return { kind: 'name', name: id.value, start, end: this.at };
  }
}

/** Throws an `ExpressionError` that says what is wrong and where. */
export const parseExpression = memoText((source): Syntax => new Parser(source).whole());
