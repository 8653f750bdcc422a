import type { Message } from '$lib/engine/story/message';
import { estimateTokens } from '$lib/base/tokens';
import type { Problem } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { TOOLS } from './calls';
import { sayProblem } from './check';
import { instructions } from './instructions';
import { changesBetween, sayAddress } from '../parts/changes';
import { worldInBrief, within } from './look-up';

export interface Situation {
  request: string;
  world: World;
  problems: Problem[];
  playtest: string;
  /** Earlier requests and how each ended, oldest first. */
  earlier: { request: string; answer: string }[];
}

/** Each part's share of the prompt, and the most tokens that it gets however large the model. */
const SHARES = {
  instructions: [0.55, 16_000],
  world: [0.2, 12_000],
  problems: [0.04, 1_500],
  playtest: [0.08, 3_000],
  earlier: [0.04, 2_000],
  results: [0.25, 16_000],
} as const;
const OUR_TAGS = /<(?=\s*\/?\s*(?:request|world|problems|playtest|results|earlier)\b)/gi;

/** Text inside cannot close its block, or open one that passes for the creator's. */
export const block = (tag: string, text: string): string =>
  text && `<${tag}>\n${text.replace(OUR_TAGS, '‹')}\n</${tag}>`;

/** The messages of one request. They only grow, for a provider's cache, until room runs out. */
export class Conversation {
  private turns: Message[] = [];
  private readonly start: World;

  constructor(
    private readonly model: Model,
    private situation: Situation,
  ) {
    this.start = situation.world;
  }

  room(part: keyof typeof SHARES): number {
    const [share, most] = SHARES[part];
    return Math.min(this.model.promptBudget * share, most);
  }

  add(answer: string, feedback: string): void {
    this.turns.push({ role: 'assistant', content: answer }, { role: 'user', content: feedback });
  }

  messages(world: World, hasTools: boolean): Message[] {
    const { promptBudget, rates } = this.model;
    const tools = hasTools ? JSON.stringify(TOOLS) : '';
    // As it is; then without the earlier answers; then with less and less of everything.
    for (const [attempt, squeeze] of [1, 1, 0.6, 0.25].entries()) {
      if (attempt === 1) this.forgetAllButLatest(world);
      const messages = this.build(hasTools, squeeze);
      const text = messages.map(({ content }) => content).join('') + tools;
      if (estimateTokens(text, rates) <= promptBudget) return messages;
    }
    throw new Error(
      `This does not fit in the model’s ${promptBudget.toLocaleString('en')} tokens of context. Shorten the request, or choose a model with a larger context.`,
    );
  }

  /** The world as it now stands takes the place of the edits that made it. */
  private forgetAllButLatest(world: World): void {
    const feedback = this.turns.at(-1)?.content;
    if (!feedback) return;
    const edited = changesBetween(this.start, world).map(sayAddress).join(', ');
    this.situation = { ...this.situation, world, problems: [] };
    this.turns = [];
    const say = `The world above has my edits so far: ${within(edited, this.room('earlier')) || 'none'}.`;
    this.add(JSON.stringify({ say, calls: [], more: true }), feedback);
  }

  private build(hasTools: boolean, squeeze: number): Message[] {
    const { request, world, problems, playtest, earlier } = this.situation;
    const room = (part: keyof typeof SHARES): number => this.room(part) * squeeze;
    const past = earlier.toReversed().map((each) => `Asked: ${each.request}\nYou: ${each.answer}`);
    const content = [
      block('world', worldInBrief(world, room('world'))),
      block('problems', within(problems.map(sayProblem).join('\n'), room('problems'))),
      block('playtest', within(playtest, room('playtest'))),
      past.length &&
        block('earlier', within(`Newest first.\n${past.join('\n\n')}`, room('earlier'))),
      block('request', request),
    ];
    return [
      { role: 'system', content: instructions(hasTools, room('instructions')) },
      { role: 'user', content: content.filter(Boolean).join('\n\n') },
      ...this.turns,
    ];
  }
}
