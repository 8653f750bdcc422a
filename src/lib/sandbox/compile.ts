// Turns a world's TSX into plain modules. Nothing here runs them.
import { transform } from 'sucrase';
import { errorMessage } from '$lib/base/text';
import type { CustomUi } from '$lib/engine/world/types';
import { DEFAULT_ENTRY, findFile } from './files';
import { SANDBOX_LIMITS } from './limits';

export interface CodeProblem {
  file: string;
  line: number;
  message: string;
}

export interface CompiledUi {
  entry: string;
  /** CommonJS, by file name. Each line stays on its line. */
  modules: Record<string, string>;
  problems: CodeProblem[];
}

const RELATIVE_IMPORT = /\brequire\((['"])(\.[^'"]*)\1\)/g;

function toModule(file: string, source: string): string {
  const quoted = JSON.stringify(source);
  if (file.endsWith('.json')) return `module.exports = JSON.parse(${quoted});`;
  if (file.endsWith('.css'))
    return `document.head.appendChild(document.createElement('style')).textContent = ${quoted};`;
  return transform(source, {
    transforms: file.endsWith('.ts') ? ['typescript', 'imports'] : ['typescript', 'jsx', 'imports'],
    production: true,
    disableESTransforms: true,
  }).code;
}

function syntaxProblem(file: string, error: unknown): CodeProblem {
  const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
  return { file, line, message: errorMessage(error).replace(/ \(\d+:\d+\)$/, '') };
}

/** A behavior's code is the body of an async function. */
export function behaviorProblem(name: string, code: string): CodeProblem | undefined {
  try {
    transform(`async () => {${code}\n}`, { transforms: [] });
    return undefined;
  } catch (error) {
    const problem = syntaxProblem(name, error);
    return { ...problem, line: Math.min(problem.line, code.split('\n').length) };
  }
}

/** Only files that the entry imports can be at fault, so an unused draft breaks nothing. */
export function compileUi({ entry: named = DEFAULT_ENTRY, files }: CustomUi): CompiledUi {
  const entry = findFile(files, '', named) ?? named;
  const refusal = (message: string): CompiledUi => ({
    entry,
    modules: {},
    problems: [{ file: entry, line: 1, message }],
  });
  if (!Object.hasOwn(files, entry)) return refusal(`The entry file "${entry}" is missing.`);
  if (Object.values(files).join('').length > SANDBOX_LIMITS.sourceSize)
    return refusal('The code passes the limit of 5 MB.');

  const modules = new Map<string, string>();
  const problems: CodeProblem[] = [];
  const reached = new Set([entry]);
  for (const file of reached) {
    try {
      modules.set(file, toModule(file, files[file] ?? ''));
    } catch (error) {
      problems.push(syntaxProblem(file, error));
    }
    (modules.get(file) ?? '').split('\n').forEach((text, i) => {
      if (/^\s*(\/\/|\/?\*)/.test(text)) return;
      for (const [, , path = ''] of text.matchAll(RELATIVE_IMPORT)) {
        const found = findFile(files, file, path);
        if (found) reached.add(found);
        else problems.push({ file, line: i + 1, message: `There is no file "${path}".` });
      }
    });
  }
  return { entry, modules: Object.fromEntries(modules), problems };
}
