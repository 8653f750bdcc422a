import { lintWorld } from '../lint/lint';
import { errorMessage } from '$lib/base/text';
import type { Problem } from '$lib/engine/world/problem';
import type { CustomUi, World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { sourceKey, type AddOnSources } from '$lib/engine/world/joined';
import { gatherSources } from '$lib/formats/add-ons/sources';
import { runWorldTests } from '../tests/world-tests';

/** The sandbox's compiler, which this layer cannot import. It runs none of the code. */
export type CompileUi = (
  ui: CustomUi,
) => Promise<{ file: string; line: number; message: string }[]>;

const error = (where: string, message: string): Problem => ({ level: 'error', where, message });

async function testFailures(world: World): Promise<Problem[]> {
  try {
    const { tests } = await runWorldTests(world);
    return tests.flatMap(({ name, failures }) =>
      failures.map(({ step, message }) => error(`test "${name}", step ${step + 1}`, message)),
    );
  } catch (cause) {
    return [error('the tests', `They could not be run: ${errorMessage(cause)}`)];
  }
}

/** The schema, the lint, the world's tests and the UI compiler. Errors come first. */
export async function checkWorld(
  host: World,
  compile: CompileUi,
  known?: AddOnSources,
): Promise<Problem[]> {
  const { problems } = validateWorld(host);
  if (problems.length) return problems;
  const sources = await gatherSources(host.addOns ?? [], (use) => known?.get(sourceKey(use)));
  const world = withAddOns(host, { sources });
  const lint = lintWorld(world).map(({ level, where, message }) => ({ level, where, message }));
  const code = world.ui ? await compile(world.ui) : [];
  return [
    ...lint.filter(({ level }) => level === 'error'),
    ...code.map(({ file, line, message }) => error(`file "${file}", line ${line}`, message)),
    ...(await testFailures(world)),
    ...lint.filter(({ level }) => level === 'warning'),
  ];
}

export const sayProblem = ({ level, where, message }: Problem): string =>
  `${level}, ${where}: ${message}`;

/** Those that the world did not have before. */
export function newProblems(problems: Problem[], before: Problem[]): Problem[] {
  const known = new Set(before.map(sayProblem));
  return problems.filter((problem) => !known.has(sayProblem(problem)));
}

/** For the chat that wrote the world. */
export function problemsPrompt(problems: Problem[]): string {
  return [
    'Taleloom found these problems in the world. Fix their causes, following the World Spec, and do not weaken or remove a test to make it pass. Answer with the whole corrected world in one yaml fence.',
    problems.map((problem) => `- ${sayProblem(problem)}`).join('\n'),
  ].join('\n\n');
}
