import {
  copyFileSync,
  realpathSync,
  statSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cruise, type ICruiseResult } from 'dependency-cruiser';
import { folderCycles } from './folder-cycles.ts';
import { RULES } from './rules.ts';

/** dependency-cruiser would compile a component, which drops its type imports. It gets the scripts. */
function scriptsOf(component: string): string {
  const scripts = component.matchAll(
    /<script(?:"[^"]*"|[^">])*>([^]*?)<\/script>|(import\('[^']+'\))/g,
  );
  return [...scripts].map(([, script, lazy]) => script ?? lazy).join(';\n');
}

/** What is wrong with the imports under a project's src. Tests may import anything. */
export async function structureFaults(root: string): Promise<string[]> {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'taleloom-')));
  try {
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
    for (const name of readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })) {
      const [from, to] = [join(root, 'src', name), join(copy, 'src', name)];
      if (statSync(from).isDirectory() || name.endsWith('.test.ts')) continue;
      mkdirSync(dirname(to), { recursive: true });
      if (name.endsWith('.svelte'))
        writeFileSync(`${to}.mts`, scriptsOf(readFileSync(from, 'utf8')));
      else copyFileSync(from, to);
    }
    return (await faultsIn(copy)).map((fault) => fault.replaceAll('.svelte.mts', '.svelte'));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

async function faultsIn(root: string): Promise<string[]> {
  const { output } = await cruise(
    ['src'],
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: RULES },
      tsPreCompilationDeps: true,
      doNotFollow: 'node_modules',
    },
    {
      alias: { $lib: resolve(root, 'src/lib') },
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'default'],
    },
  );
  const { modules, summary } = output as ICruiseResult;
  const imports = modules.flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
  );
  return [
    ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
    ...folderCycles(imports.filter(({ to }) => to.startsWith('src/'))).map(
      (cycle) =>
        `folders in a cycle:${cycle.map(({ from, to }) => `\n  ${from} → ${to}`).join('')}`,
    ),
  ];
}
