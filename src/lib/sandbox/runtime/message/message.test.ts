import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Carried } from './carried';
import { changesTo } from './changes';
import { ownHandlers } from './handlers';

function evaluate(code: string, text: string) {
  const [before, after] = code.split('$1').map((part) => ({ text: part, isOwn: true }));
  const carried = new Carried([before, { text, isOwn: false }, after], 'secret');
  return new Function(`return ${carried.intoScript(carried.source)}`)();
}

const awkward = fc
  .array(fc.constantFrom(...'`"\'\\\n${}/*;)+a1', '</script>', '${1}', '\u2028', '龍'))
  .map((parts) => parts.join(''));

test.each(['"$1"', "'$1'", '`$1`', 'String.raw`$1`', '(/* ` */ `${"$1"}`)'])(
  'a text carried into %s arrives as that text',
  (code) => {
    fc.assert(
      fc.property(awkward, (text) => evaluate(code, text) === text),
      { seed: 1 },
    );
  },
);

test('where code would stand, a carried text is data', () => {
  expect(evaluate('$1', '{"hp": [1]}')).toEqual({ hp: [1] });
  expect(evaluate('$1 + 1', '41')).toBe(42);
  expect(evaluate('$1', 'process.pid')).toBe('process.pid');
  expect(evaluate('1 /* $1 */', '*/ + 1 /*')).toBe(1);
  expect(evaluate('1 // $1', '\n+ 1')).toBe(1);
  expect(evaluate('"\\$1"', '"+1+"')).toMatch(/^\\u0022/);
});

test('a handler that a script draws is attached only if the card wrote it', () => {
  const isOwn = ownHandlers(
    `list.innerHTML = '<b onclick="event.stopPropagation(); pick(' + i + ')">' + name + '<i onclick="this.remove()">'`,
  );
  for (const code of ['event.stopPropagation(); pick(3)', "pick('a;b', this)", 'this.remove()'])
    expect(isOwn(code), code).toBe(true);
  for (const code of ['steal()', 'pick(steal())', 'pick(1); steal()', "pick('');steal('')"])
    expect(isOwn(code), code).toBe(false);
});

test('a changed table becomes the smallest writes', () => {
  const old = { hero: { hp: 3, bag: { rope: 1, lamp: 1 } }, day: 1 };
  expect(changesTo(old, { hero: { hp: 2, bag: { rope: 1 } }, day: 1 })).toEqual([
    { target: 'hero.hp', op: 'set', value: 2 },
    { target: 'hero.bag', op: 'set', value: { rope: 1 } },
  ]);
});
