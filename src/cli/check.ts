import { parseArgs } from 'node:util';
import { lintWorld } from '$lib/authoring/lint/lint';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { sourcesInFile } from '$lib/formats/add-ons/carried';
import type { Problem } from '$lib/engine/world/problem';
import type { FileKind } from '$lib/formats/common/format-error';
import { isWorld, nameOf, type Imported, type ImportedWorld } from '$lib/formats/items/imported';
import type { FileResult } from '$lib/formats/read-files';
import { describeLine, type ReportLine } from '$lib/formats/common/report';
import { runWorldTests } from '$lib/authoring/tests/world-tests';
import { printable, readPath } from './read';

interface Checked {
  file: string;
  kind: FileKind;
  name: string | null;
  problems: Problem[];
  /** How many tests of its own it has. */
  tests?: number;
}

const KINDS: Record<Imported['kind'], FileKind> = {
  world: 'world',
  lorebook: 'lorebook',
  rule: 'rule',
  character: 'persona',
  chat: 'story',
  story: 'story',
  choices: 'unknown',
  skipped: 'unknown',
};
const NAMES_SHOWN = 50;

async function worldProblems({
  world: host,
  format,
  locate = (found) => found,
}: ImportedWorld): Promise<Problem[]> {
  const world = withAddOns(host, { sources: await sourcesInFile(host) });
  // Only these hold a game's whole logic. A bundle leans on another world, and a card on scripts.
  const isWhole = /^(Taleloom|Yumina world)/.test(format);
  const linted = lintWorld(world).map((found): Problem =>
    found.level === 'error' && !isWhole ? { ...found, level: 'warning' } : found,
  );
  const { tests } = world.tests?.length ? await runWorldTests(world) : { tests: [] };
  const failed = tests.flatMap(({ name, failures }, i) =>
    failures.map(({ step, message }): Problem => {
      const where = `test "${name}", step ${step + 1}`;
      return { level: 'error', where, message, path: ['tests', i, 'steps', step] };
    }),
  );
  return locate([...linted, ...failed]);
}

async function checkOne({ path: file, item, error }: FileResult): Promise<Checked> {
  if (!item) return { file, kind: error.kind, name: null, problems: error.problems };
  const noted = (level: Problem['level'], where: string, lines: ReportLine[]): Problem[] =>
    lines.map((line) => ({ level, where, message: describeLine(line, NAMES_SHOWN) }));
  const problems = [
    ...(isWorld(item) ? await worldProblems(item) : []),
    ...noted('warning', 'not carried over', item.report.dropped),
    ...noted('note', 'changed', item.report.changed),
  ];
  const tests = isWorld(item) ? item.world.tests?.length : undefined;
  return { file, kind: KINDS[item.kind], name: nameOf(item) ?? null, problems, tests };
}

function describe({ file, kind, name, problems, tests }: Checked): string {
  const failed = new Set(
    problems.flatMap(({ level, path = [] }) =>
      level === 'error' && path[0] === 'tests' ? path[1] : [],
    ),
  );
  const passed = tests ? `, ${tests - failed.size} of ${tests} tests passed` : '';
  const heading = `${file}: ${kind}${name ? ` "${name}"` : ''}${problems.length ? '' : ', no problems'}${passed}`;
  const lines = problems.map(({ level, where, message }) => `  ${level}: ${where}: ${message}`);
  return printable([heading, ...lines].join('\n'));
}

export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' } },
  });
  if (!positionals.length) throw new Error('Give at least one file: taleloom check FILE...');
  const all: Checked[] = [];
  for (const path of positionals) {
    for (const result of await readPath(path)) all.push(await checkOne(result));
  }
  const fields = ['file', 'kind', 'name', 'problems', 'level', 'where', 'message'];
  console.log(values.json ? JSON.stringify(all, fields) : all.map(describe).join('\n'));
  return all.some(({ problems }) => problems.some(({ level }) => level === 'error')) ? 1 : 0;
}
