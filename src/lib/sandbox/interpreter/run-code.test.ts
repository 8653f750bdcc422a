import { expect, test } from 'vitest';
import { runCode } from './run-code';

const run = (code: string, seed = 1) =>
  runCode({
    code,
    variables: { gold: 5, bag: ['rope'] },
    names: { 'Gold coins': 'gold' },
    event: { params: { n: 2 } },
    seed,
    now: 86_400_000,
  });
const valueOf = async (expression: string, seed?: number) => {
  const { writes, error } = await run(`ctx.set('x', ${expression})`, seed);
  return error ?? writes[0]?.value;
};

test('ctx reads, writes and speaks', async () => {
  expect(
    await run(`
      ctx.add('Gold coins', ctx.event.params.n);
      await null;
      ctx.push('bag', { name: '灯 🏮' });
      console.log('unseen');
      ctx.toast(ctx.get('gold') + ' and ' + ctx.vars.bag.length);
      ctx.say('Done.') // a comment at the end`),
  ).toEqual({
    writes: [
      { target: 'gold', op: 'add', value: 2 },
      { target: 'bag', op: 'push', value: { name: '灯 🏮' } },
    ],
    toasts: ['7 and 2'],
    said: 'Done.',
  });
});

test('writes made before an error stand', async () => {
  expect(await run(`ctx.set('gold', 1); throw new Error('No.')`)).toMatchObject({
    writes: [{ value: 1 }],
    error: 'No.',
  });
  expect((await run('if (')).error).toMatch(/unexpected token/);
});

test('dice and the clock come from the task', async () => {
  const dice = '[Math.random(), ctx.random(1, 1e9)]';
  expect(await valueOf(dice, 7)).toEqual(await valueOf(dice, 7));
  expect(await valueOf(dice, 7)).not.toEqual(await valueOf(dice, 8));
  expect((await run('Math.random()')).hasRolled).toBe(true);
  expect(
    await valueOf('[Date.now(), +new Date(), +new (new Date(0).constructor)(), +new Date(5)]'),
  ).toEqual([86_400_000, 86_400_000, 86_400_000, 5]);
});

test('runs share nothing, and reach nothing of the host', async () => {
  await run('globalThis.left = 1; Array.prototype.push = null; Promise.resolve().then(() => {})');
  expect(await valueOf('[typeof left, typeof fetch, typeof process, typeof self].join()')).toBe(
    'undefined,undefined,undefined,undefined',
  );
  expect((await run('Object.prototype.toJSON = () => 1')).error).toMatch(/could not be read/);
});

test('the budget allows real work', async () => {
  const work = `(() => {
    const rows = Array.from({ length: 20000 }, (_, i) => ({ n: (i * 7919) % 20000 }));
    rows.sort((a, b) => a.n - b.n);
    let sum = 0;
    for (let i = 0; i < 1e6; i++) sum += i;
    const down = (n) => (n ? 1 + down(n - 1) : 0);
    return [rows.at(-1).n, sum, down(500)];
  })()`;
  expect(await valueOf(work)).toEqual([19_999, 499_999_500_000, 500]);
});

test.each([
  ['for (;;) {}', 'steps'],
  ['for (;;) try { for (;;) {} } catch {}', 'steps'],
  ['for (;;) await null', 'steps'],
  ['for (;;) "x".repeat(1e7)', 'steps'],
  ['const a = new Uint8Array(2e7); for (;;) a.copyWithin(1, 0)', 'steps'],
  ['Array(2 ** 32 - 1).includes(1)', 'steps'],
  ['/(a+)+$/.test("a".repeat(50) + "!")', 'steps'],
  ['const f = () => { try { f() } catch { f() } }; f()', 'steps'],
  ['const all = []; for (;;) all.push(new ArrayBuffer(1e6))', 'memory'],
  ['const all = []; for (;;) try { all.push({ all }, [1, 2, 3]) } catch {}', 'memory'],
  ['const f = () => f() + 1; f()', 'nested'],
  ['await new Promise(() => {})', 'never happen'],
  ['ctx.set("x", "x".repeat(3e6))', '2 MB'],
])('%s is stopped, and the next run works', async (code, reason) => {
  const { writes, error } = await run(`ctx.set('gold', 1); ${code}`);
  expect(error).toMatch(new RegExp(reason));
  expect(writes).toEqual([]);
  expect(await valueOf('ctx.get("gold")')).toBe(5);
});
