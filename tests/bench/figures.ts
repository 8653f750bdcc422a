import type { ChatRequest } from '../support/mock-model';
import type { Workload } from './workload';

export const sum = (list: number[]) => list.reduce((total, each) => total + each, 0);

export function median(list: number[]) {
  const sorted = list.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sum(middle) / middle.length;
}

/** The mean share of a request that repeats the start of the one before it. */
export function prefixReuse(requests: ChatRequest[]) {
  const [first = '', ...rest] = requests.map(({ messages }) => JSON.stringify(messages));
  const shares = rest.map((prompt, i) => {
    const last = rest[i - 1] ?? first;
    let same = 0;
    while (same < prompt.length && prompt[same] === last[same]) same++;
    return same / prompt.length;
  });
  return +(sum(shares) / shares.length).toFixed(5);
}

/** What a turn's request held: keyed lore, lore that its input named, and the latest messages in order. */
export function evidenceIn({ messages }: ChatRequest, turn: number, workload: Workload) {
  const { lore, history, inputAt, replyAt } = workload;
  const input = inputAt(turn);
  const newest = messages.at(-1)?.content ?? '';
  const sent = lore.filter(({ constant, content }) => !constant && newest.includes(content));
  const words = new Set(input.match(/\w+/g));
  const played = Array.from({ length: turn }, (_, i) => [inputAt(i), replyAt(i)]).flat();
  const earlier = messages.slice(1, -1);
  const expected = [...history, ...played].slice(-earlier.length);
  // The oldest message may have the summary ahead of it.
  const isInOrder = earlier.every(({ content }, i) =>
    i ? content === expected[i] : content.endsWith(expected[0] ?? ''),
  );
  return {
    lore: sent.length,
    named: sent.filter(({ keys }) => keys.some((key) => words.has(key))).length,
    history: isInOrder && newest.includes(input) ? earlier.length + 1 : 0,
  };
}
