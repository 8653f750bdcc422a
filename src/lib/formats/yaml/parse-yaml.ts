// YAML's syntax, as people who do not code write it.
import { isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Document, LineCounter, Scalar } from 'yaml';
import { LIMITS } from '$lib/base/limits';
import { ALIAS_FAULTS, Aliases } from './aliases';

export interface YamlFault {
  offset: number;
  message: string;
}

export interface ParsedYaml {
  document: Document;
  /** The first, as errors after it are mostly its echoes. */
  fault?: YamlFault;
  /** Where a `#` that may have been meant as text began a comment. */
  cuts: number[];
}

const QUOTE_IT = 'Put quotes around the whole of a text that starts with one of " \' * { [ ! @ %.';
const HINTS: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BLOCK_AS_IMPLICIT_KEY:
    'Put quotes around text that has a colon and a space in it, or check the indentation.',
  MULTILINE_IMPLICIT_KEY: 'Indent a line that goes on from the one above, or give it a key.',
  UNEXPECTED_TOKEN: QUOTE_IT,
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  RESOURCE_EXHAUSTION: `It is nested past the limit of ${LIMITS.nesting} levels.`,
};
const TWO_DOCUMENTS = 'The file holds more than one document. Remove the extra "---".';

/** `Room #4` and `Room # 4`, where a comment would be `Room # a remark`. */
const MEANT_AS_TEXT = /^[ \t]*#[^\s#]|^ # \d/;

const TEXT_KEY = /^(id|name|text|description|author|say|reply|notify|prompt|persona|lore|start)$/;
const TEXTS_KEY = /^(keys|\w+Keys|\w+Says|options|tags)$/;

/** Whether `0451`, `1.50` or `True` is meant as typed. A field that needs a number still gets one. */
function isText({ source = '' }: Scalar, ancestors: readonly unknown[]): boolean {
  const inList = isSeq(ancestors.at(-1));
  const pair = ancestors.at(inList ? -2 : -1);
  const key = isPair(pair) ? String(pair.key) : '';
  return /^0\d+$/.test(source) || TEXTS_KEY.test(key) || (!inList && TEXT_KEY.test(key));
}

/** To YAML, `color: #c2413b` is a blank and a comment. Its writer meant the colour. */
function bareColor(after: string, parent: unknown): string | undefined {
  if (!isPair(parent) || !/^(color|page|surface|text|accent)$/.test(String(parent.key))) return;
  return /^[ \t]*(#(?:[\da-f]{3}){1,2})[ \t]*(?:[#\r\n]|$)/i.exec(after)?.[1];
}

function firstFault({ errors, warnings }: Document): YamlFault | undefined {
  // The parser only warns of a tag that it does not know, and drops that word of the text.
  const error = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (!error) return undefined;
  const { code, message, pos } = error;
  const told = code === 'MULTIPLE_DOCS' ? TWO_DOCUMENTS : `${message}. ${HINTS[code] ?? ''}`;
  return { offset: pos[0], message: told.trim() };
}

export function parseYaml(text: string, lineCounter?: LineCounter): ParsedYaml {
  const document: Document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    logLevel: 'error',
    // The parser's own check takes time with the square of the number of keys.
    uniqueKeys: false,
  });
  const parsed: ParsedYaml = { document, fault: firstFault(document), cuts: [] };
  if (parsed.fault) return parsed;
  const aliases = new Aliases();
  const refuse = (node: { range?: number[] | null }, message: string): void => {
    parsed.fault ??= { offset: node.range?.[0] ?? 0, message };
  };
  visit(document, {
    Map(_, map) {
      aliases.meet(map);
      const seen = new Set<unknown>();
      for (const key of map.items.map((item) => item.key).filter(isScalar)) {
        if (seen.has(key.value)) refuse(key, `"${key}" is written twice. Remove or rename one.`);
        seen.add(key.value);
      }
    },
    Seq: (_, list) => aliases.meet(list),
    Alias(_, alias) {
      const fault = aliases.follow(alias);
      if (fault === 'unknown') refuse(alias, `"*${alias.source}" names no anchor. ${QUOTE_IT}`);
      else if (fault) refuse(alias, `"*${alias.source}" ${ALIAS_FAULTS[fault]}`);
      return fault && visit.BREAK;
    },
    Scalar(_, scalar, ancestors) {
      const { value, source, type, range } = scalar;
      aliases.meet(scalar);
      if (type !== 'PLAIN' || !range) return;
      const color = value === null && bareColor(text.slice(range[1]), ancestors.at(-1));
      if (color) scalar.value = color;
      else if (value === null || typeof value === 'string' || isText(scalar, ancestors)) {
        if (MEANT_AS_TEXT.test(text.slice(range[1], range[1] + 8))) parsed.cuts.push(range[1]);
        if (value !== null && typeof value !== 'string' && String(value) !== source)
          scalar.value = source;
      }
    },
  });
  return parsed;
}
