import {
  isMap,
  isNode,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type YAMLError,
} from 'yaml';
import type { z } from 'zod';
import { LIMITS } from '$lib/engine/limits';
import { errorMessage } from '$lib/engine/text';
import type { Problem, ProblemPath } from '$lib/engine/world/problem';
import { validate, type Validated } from '$lib/engine/world/validate';

export interface YamlFile {
  /** Undefined if there are problems. */
  data: unknown;
  problems: Problem[];
  /** The line of a path's key or item, or of the nearest part that exists. */
  lineOf(path: ProblemPath): number;
  /** Adds each problem's line to its `where`. */
  locate<Found extends Problem>(problems: Found[]): Found[];
}

const HINTS: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BLOCK_AS_IMPLICIT_KEY:
    'Put quotes around text that has a colon and a space in it, or check the indentation.',
  DUPLICATE_KEY: 'This key is written twice. Remove or rename one.',
  MULTIPLE_DOCS: 'The file holds more than one document. Remove the extra "---".',
  RESOURCE_EXHAUSTION: `It is nested past the limit of ${LIMITS.nesting} levels.`,
};

function offsetOf(document: Document, path: ProblemPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => String(item.key) === String(key))
      : undefined;
    const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

/** Reads YAML, and so JSON too. */
export function readYaml(text: string): YamlFile {
  const lines = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
    logLevel: 'error',
  });
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const describe = ({ code, message, pos }: YAMLError): Problem => ({
    level: 'error',
    where: `line ${lineAt(pos[0])}`,
    message: `${message}. ${HINTS[code] ?? ''}`.trim(),
  });
  const lineOf = (path: ProblemPath): number => lineAt(offsetOf(document, path));
  // Errors after the first are mostly its echoes.
  const problems = document.errors.slice(0, 1).map(describe);
  let data: unknown;
  try {
    if (!problems.length) data = document.toJS();
  } catch (error) {
    problems.push({ level: 'error', where: 'the file', message: errorMessage(error) });
  }
  return {
    data,
    problems,
    lineOf,
    locate: (found) =>
      found.map((problem) =>
        problem.path
          ? { ...problem, where: `line ${lineOf(problem.path)}, ${problem.where}` }
          : problem,
      ),
  };
}

/** Reads YAML that must fit a schema. Problems carry their lines. */
export function readYamlAs<T>(schema: z.ZodType<T>, text: string): Validated<T> {
  const file = readYaml(text);
  if (file.problems.length) return { problems: file.problems };
  const result = validate(schema, file.data);
  return result.value === undefined ? { problems: file.locate(result.problems) } : result;
}
