import { isDeepStrictEqual } from 'node:util';
import type { PlayedStep } from '../../src/lib/authoring/tests/play-script';

export type Played = PlayedStep & { shown: string };

export interface Want {
  /** The prose, exactly. */
  text?: string;
  /** These variables' values. */
  state?: Record<string, unknown>;
  /** How many directives were refused. */
  refused?: number;
  /** Each ruling's outcome, in order. */
  rulings?: string[];
  /** The ending's name, or "". */
  ending?: string;
  /** Texts that the player reads, and does not. */
  shown?: string[];
  notShown?: string[];
  /** Texts that some notice holds, and that none does. */
  notices?: string[];
  noNotices?: string[];
  /** Texts sent in this order, not sent, and sent exactly once. */
  prompt?: string[];
  notInPrompt?: string[];
  once?: string[];
  /** Texts inside each tag of the last message. The tag "*" is any. */
  inTag?: Record<string, string[]>;
  /** The system message equals that of the prompt before. */
  sameSystem?: boolean;
}

const show = JSON.stringify;

function* differs(name: string, got: unknown, want: unknown) {
  if (want !== undefined && !isDeepStrictEqual(got, want))
    yield `${name} is ${show(got)}, not ${show(want)}`;
}

function* holds(name: string, text: string, wanted: string[] = [], unwanted: string[] = []) {
  for (const part of wanted) if (!text.includes(part)) yield `${name} lacks ${show(part)}`;
  for (const part of unwanted) if (text.includes(part)) yield `${name} holds ${show(part)}`;
}

function* promptFaults(want: Want, { prompt }: Played, previous?: Played) {
  const roles = prompt.map(({ role }) => role).join(' ');
  if (roles && !/^system user( assistant user)*$/.test(roles)) yield `the roles are ${roles}`;
  const sent = prompt.map(({ content }) => content).join('\n');
  yield* holds('the prompt', sent, [], want.notInPrompt);
  let from = 0;
  for (const text of want.prompt ?? []) {
    const at = sent.indexOf(text, from);
    if (at < 0) yield `the prompt ${sent.includes(text) ? 'misplaces' : 'lacks'} ${show(text)}`;
    else from = at + text.length;
  }
  for (const text of want.once ?? [])
    yield* differs(`the count of ${show(text)}`, sent.split(text).length - 1, 1);
  if (want.sameSystem && prompt[0]?.content !== previous?.prompt[0]?.content)
    yield 'the system message changed';

  const blocks = [...(prompt.at(-1)?.content ?? '').matchAll(/<([\w-]+)[^>]*>([^]*?)<\/\1>/g)];
  for (const [tag, texts] of Object.entries(want.inTag ?? {})) {
    const inside = blocks.filter(([, name]) => tag === '*' || name === tag);
    yield* holds(`<${tag}>`, inside.map(([, , body]) => body).join('\n'), texts);
  }
}

export function* faultsOf(want: Want, got: Played, previous?: Played) {
  yield* differs('the text', got.text, want.text);
  for (const [id, value] of Object.entries(want.state ?? {}))
    yield* differs(id, got.state[id], value);
  yield* differs(`the count of refusals ${show(got.refused)}`, got.refused.length, want.refused);
  const outcomes = got.rulings.map(({ outcome }) => outcome);
  yield* differs('the list of rulings', outcomes, want.rulings);
  yield* differs('the ending', got.ending, want.ending);
  yield* holds('the list of notices', got.notices.join('\n'), want.notices, want.noNotices);
  yield* holds('the screen', got.shown.replace(/\s+/g, ' '), want.shown, want.notShown);
  yield* promptFaults(want, got, previous);
}
