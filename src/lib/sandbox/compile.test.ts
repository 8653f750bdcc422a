import { expect, test } from 'vitest';
import { behaviorProblem, compileUi } from './compile';
import { findFile } from './files';

test.each([
  ['index.tsx', './parts/Bar', 'parts/Bar.tsx'],
  ['index.tsx', './parts/Bar.js', 'parts/Bar.tsx'],
  ['index.tsx', './parts', 'parts/index.ts'],
  ['parts/Bar.tsx', '../data.json', '/data.json'],
  ['parts/Bar.tsx', './constructor', undefined],
])('from %s, %s is %s', (from, path, found) => {
  const files = { 'parts/Bar.tsx': '', 'parts/index.ts': '', '/data.json': '' };
  expect(findFile(files, from, path)).toBe(found);
});

test('only what the entry reaches is compiled, cycles included', () => {
  const { modules, problems } = compileUi({
    files: {
      'index.tsx': '\uFEFFimport { a } from "./a";\r\nimport "./look.css";\r\nexport default a;',
      'a.ts': 'import "./index";\n// require("./gone")\nexport const a = <number>1;',
      'look.css': 'p { color: red }',
      'draft.tsx': 'const = 1',
    },
  });
  expect(problems).toEqual([]);
  expect(Object.keys(modules)).toEqual(['index.tsx', 'a.ts', 'look.css']);
});

test('each problem has its file and line', () => {
  const files = { 'index.tsx': 'import "./a";\nimport "./b";', 'a.tsx': '\n\n<p></p' };
  expect(compileUi({ files }).problems).toMatchObject([
    { file: 'index.tsx', line: 2, message: 'There is no file "./b".' },
    { file: 'a.tsx', line: 3 },
  ]);
  expect(behaviorProblem('Pay', 'await 1;\nreturn;')).toBeUndefined();
  expect(behaviorProblem('Pay', 'let a;\nif (a) {')).toMatchObject({ file: 'Pay', line: 2 });
});

test('a missing entry and too much code are refused', () => {
  const refusal = (files: Record<string, string>) => compileUi({ files }).problems[0]?.message;
  expect(refusal({ 'a.tsx': '' })).toBe('The entry file "index.tsx" is missing.');
  expect(refusal({ 'index.tsx': ' '.repeat(6_000_000) })).toContain('limit of 5 MB');
});
