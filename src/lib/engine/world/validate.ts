import type { z } from 'zod';
import { isContainer, isTable, nestsDeeperThan, own, type Json } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import { describePath, type Problem, type ProblemPath } from './problem';
import { FORMAT_VERSION, worldSchema, type World } from './schema/world';

export type Validated<T> = { value: T; problems: [] } | { value?: undefined; problems: Problem[] };

type Issue = z.core.$ZodIssue;

const KIND_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};

function error(path: ProblemPath, message: string): Problem {
  return { level: 'error', where: describePath(path) || 'the file', message, path };
}

function valueAt(data: unknown, path: ProblemPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (at, key) => (isContainer(at) ? own(at as Record<string, Json>, String(key)) : undefined),
    data as Json,
  );
}

const show = (value: Json | undefined): string => shorten(JSON.stringify(value) ?? 'nothing', 40);

/** Whether a union's branch fails on the very thing that tells it from the others. */
function isOtherBranch(issues: Issue[], found: Json | undefined): boolean {
  return issues.some(({ code, path: [key, ...deeper] }) => {
    if (key === undefined) return code === 'invalid_type' || code === 'invalid_value';
    if (deeper.length) return false;
    const absent = valueAt(found, [String(key)]) === undefined;
    return key === 'type' || (absent && !(isTable(found) && 'type' in found));
  });
}

function branchNames(branches: Issue[][]): string[] {
  return branches.flatMap((issues) => {
    const first = issues[0];
    if (first?.code === 'invalid_value') return first.values.map(String);
    return first?.path.length === 1 ? [String(first.path[0])] : [];
  });
}

function explain(issue: Issue, data: unknown, base: ProblemPath): Problem[] {
  const path = [...base, ...(issue.path as ProblemPath)];
  const found = valueAt(data, path);
  const key = path.findLast((part) => typeof part === 'string') ?? 'the file';
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((unknown) =>
      error(
        [...path, unknown],
        `Unknown key "${unknown}". Check its spelling and its indentation.`,
      ),
    );
  }
  if (issue.code === 'invalid_key') return [error(path, issue.issues[0]?.message ?? issue.message)];
  if (found === undefined && path.length) return [error(path, `"${key}" is missing.`)];
  if (issue.code === 'invalid_union') {
    const meant = issue.errors
      .filter((issues) => !isOtherBranch(issues, found))
      .toSorted((a, b) => a.length - b.length)[0];
    if (meant) return meant.flatMap((inner) => explain(inner, data, path));
    const names = [...new Set(branchNames(issue.errors))].join(', ');
    return [
      error(path, `${show(found)} is not understood here.${names && ` Use one of: ${names}.`}`),
    ];
  }
  if (issue.code === 'invalid_type') {
    const wanted = KIND_WORDS[issue.expected] ?? issue.expected;
    const hint =
      issue.expected === 'string' && isContainer(found)
        ? ' Put quotes around text that has a colon or starts with a bracket.'
        : '';
    return [error(path, `"${key}" must be ${wanted}, not ${show(found)}.${hint}`)];
  }
  if (issue.code === 'invalid_value') {
    return [error(path, `"${key}" must be one of ${issue.values.join(', ')}, not ${show(found)}.`)];
  }
  return [error(path, `"${key}" is ${show(found)}. ${issue.message}.`)];
}

/** Checks data against one of our schemas, and puts what is wrong in plain words. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): Validated<T> {
  if (nestsDeeperThan(data, LIMITS.nesting)) {
    return { problems: [error([], `It is nested past the limit of ${LIMITS.nesting} levels.`)] };
  }
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data, problems: [] };
  return { problems: result.error.issues.flatMap((issue) => explain(issue, data, [])) };
}

function pastLimits(data: unknown): Problem[] {
  return (['entries', 'variables', 'behaviors'] as const).flatMap((part) => {
    const items = valueAt(data, [part]);
    const size = isContainer(items) ? Object.keys(items).length : 0;
    const [has, limit] = [size, LIMITS[part]].map((n) => n.toLocaleString('en'));
    return size > LIMITS[part]
      ? [error([part], `It has ${has} ${part}, past the limit of ${limit} ${part} in a world.`)]
      : [];
  });
}

function oversizedValues(world: World): Problem[] {
  return Object.entries(world.variables)
    .filter(([, { start }]) => JSON.stringify(start ?? 0).length > LIMITS.valueSize)
    .map(([id]) =>
      error(['variables', id, 'start'], 'It is past the limit of 1 MB for one variable’s value.'),
    );
}

function carriedProblems({ carried = {} }: World): Problem[] {
  return Object.entries(carried).flatMap(([key, data]) =>
    isTable(data) && 'carried' in data
      ? error(['carried', key, 'carried'], 'Only the outermost world can carry add-ons.')
      : validateWorld(data).problems.map(({ path = [], message }) =>
          error(['carried', key, ...path], message),
        ),
  );
}

/** The one way that data becomes a `World`, whatever format it came from. */
export function validateWorld(data: unknown): Validated<World> {
  const version = Number(valueAt(data, ['taleloom']));
  if (version > FORMAT_VERSION) {
    const message = `This world is in format ${version}, from a newer Taleloom. Update the app to open it.`;
    return { problems: [error(['taleloom'], message)] };
  }
  const tooMany = pastLimits(data);
  if (tooMany.length) return { problems: tooMany };
  const result = validate(worldSchema, data);
  const faults = result.value
    ? [...oversizedValues(result.value), ...carriedProblems(result.value)]
    : [];
  return faults.length ? { problems: faults } : result;
}
