import { isMap, isNode, isSeq, LineCounter, type Document } from 'yaml';
import { errorMessage } from '$lib/base/text';
import type { Problem, ProblemPath } from '$lib/engine/world/problem';
import { parseYaml } from './parse-yaml';

export interface YamlFile {
  /** Undefined if there are problems. */
  data: unknown;
  problems: Problem[];
  /** The lines on which a `#` cut a text short. */
  cutLines: number[];
  /** The line of a path's key or item, or of the nearest part that exists. */
  lineOf(path: ProblemPath): number;
  /** Adds each problem's line to its `where`. */
  locate<Found extends Problem>(problems: Found[]): Found[];
}

export const CUT_BY_COMMENT =
  'What follows a # is a comment. If it is part of the text, put the text in quotes';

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
  const { document, fault, cuts } = parseYaml(text, lines);
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const lineOf = (path: ProblemPath): number => lineAt(offsetOf(document, path));
  const problems: Problem[] = fault
    ? [{ level: 'error', where: `line ${lineAt(fault.offset)}`, message: fault.message }]
    : [];
  let data: unknown;
  try {
    if (!problems.length) data = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    problems.push({ level: 'error', where: 'the file', message: errorMessage(error) });
  }
  return {
    data,
    problems,
    cutLines: cuts.map(lineAt),
    lineOf,
    locate: (found) =>
      found.map((problem) =>
        problem.path
          ? { ...problem, where: `line ${lineOf(problem.path)}, ${problem.where}` }
          : problem,
      ),
  };
}
