import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Bridge } from './bridge';
import type { Handlers } from './calls';
import { Rate } from './rate';

function connect() {
  const port = {
    onmessage: (event: { data: unknown }) => void event,
    postMessage: vi.fn(),
    close() {},
  };
  const [write, onbreach] = [vi.fn(), vi.fn()];
  const handlers = { write } as unknown as Handlers;
  new Bridge(port as unknown as MessagePort, { handlers, onbreach, beforeAnswer() {} });
  const send = (data: unknown) => port.onmessage({ data });
  const call = (args: unknown) => send(JSON.stringify({ id: 1, name: 'write', args }));
  return { send, call, write, onbreach, answers: port.postMessage };
}

test.each([{ id: 1, name: 'write' }, '{', 'null', '{"id":1,"name":"constructor","args":{}}'])(
  'after the message %j, the frame is not heard again',
  (message) => {
    const { send, call, write, onbreach } = connect();
    send(message);
    call({ writes: [] });
    expect(onbreach.mock.calls).toEqual([['It sent a message that the app cannot read.']]);
    expect(write).not.toHaveBeenCalled();
  },
);

test('arguments of the wrong shape are refused, and the frame goes on', () => {
  const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));
  const examples: [unknown][] = [[{ writes: [{ target: 'bag', op: 'set', value: deep }] }]];
  fc.assert(
    fc.property(fc.jsonValue() as fc.Arbitrary<unknown>, (args) => {
      const { call, write, onbreach, answers } = connect();
      call(args);
      expect(answers.mock.lastCall?.[0].error).toMatch(/^write was refused/);
      call({ writes: [], other: 1 });
      expect(write.mock.calls.map(([given]) => given)).toEqual([{ writes: [] }]);
      expect(onbreach).not.toHaveBeenCalled();
    }),
    { seed: 1, examples },
  );
});

test('a rate allows its burst, refills steadily and saves up no more', () => {
  let now = 0;
  const rate = new Rate(3, 2, () => now);
  const taken = () => [1, 2, 3, 4, 5].filter(() => rate.take()).length;
  expect(taken()).toBe(3);
  now += 1000;
  expect(taken()).toBe(2);
  now += 60_000;
  expect(taken()).toBe(3);
});
