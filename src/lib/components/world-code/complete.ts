// `ai.complete`: a model call that touches neither the story's messages nor its state.
import { isTable } from '$lib/base/json';
import { isEntryOn } from '$lib/engine/lore/eligibility';
import { isAlwaysOn, isKeyed } from '$lib/engine/lore/entry-index';
import { Haystack, matchingKey } from '$lib/engine/lore/keys';
import { expandMacros } from '$lib/engine/macros/expand';
import { assemble } from '$lib/engine/prompt/assemble';
import type { Message } from '$lib/engine/story/message';
import { estimateTokens } from '$lib/base/tokens';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import { Step } from '$lib/engine/step/step';
import type { Model } from '$lib/models/model';
import type { Args } from '$lib/sandbox/calls';
import { SANDBOX_LIMITS } from '$lib/sandbox/limits';
import type { Session } from '$lib/session/session';

type Request = Args<'complete'>;

function loreFor(session: Session, { includeLorebook, messages }: Request): string[] {
  if (!includeLorebook) return [];
  const { world, state, story } = session.snapshot;
  const step = new Step(session.sceneAfter(story.head), state);
  const said = new Haystack(messages.findLast(({ role }) => role === 'user')?.content ?? '');
  return world.entries
    .filter((entry) => isEntryOn(world, state, entry) && step.holds(entry.if))
    .filter(
      (entry) =>
        includeLorebook !== 'matched' ||
        isAlwaysOn(entry) ||
        !isKeyed(entry) ||
        matchingKey(said, entry.keys ?? [], entry) !== undefined,
    )
    .map(({ id, text }) => expandMacros(text, step, `entry:${id}`));
}

function formatRequest({ responseFormat: format }: Request): string[] {
  if (!String(isTable(format) ? format.type : format).startsWith('json')) return [];
  const schema = isTable(format) && format.json_schema;
  return [
    `Answer with JSON alone.${schema ? ` Follow this schema: ${JSON.stringify(schema)}` : ''}`,
  ];
}

/** In the shape that every provider takes: one system message, then turns that end with the user. */
function completionMessages(session: Session, request: Request): Message[] {
  const given = request.messages.filter(({ content }) => content.trim());
  const system = [
    ...loreFor(session, request),
    ...given.filter(({ role }) => role === 'system').map(({ content }) => content),
    ...formatRequest(request),
  ];
  const turns = given.filter(({ role }) => role !== 'system');
  if (turns.at(-1)?.role !== 'user') turns.push({ role: 'user', content: 'Go on.' });
  return assemble([
    { origin: 'narrator', role: 'system', text: system.join('\n\n') || 'Do as the user asks.' },
    ...turns.map(({ role, content }) => ({ origin: 'message' as const, role, text: content })),
  ]).messages;
}

export async function complete(
  session: Session,
  model: Model,
  request: Request,
  { stream, signal }: { stream(text: string): void; signal: AbortSignal },
): Promise<string> {
  const messages = completionMessages(session, request);
  const size = estimateTokens(messages.map(({ content }) => content).join(''), model.rates);
  if (size > model.promptBudget)
    throw new Error(`It is about ${size} tokens long, and the model takes ${model.promptBudget}.`);
  const maxTokens = Math.min(request.maxTokens || Infinity, SANDBOX_LIMITS.completionTokens);
  let text = '';
  let isCut = false;
  for await (const event of model.stream({ messages, maxTokens, signal })) {
    if (event.type === 'usage')
      await session.recordUsage({ job: 'code', model: model.id, ...event.usage });
    if (event.type === 'finish') isCut = event.reason === 'length';
    if (event.type !== 'text') continue;
    text += event.text;
    stream(event.text);
  }
  if (isCut) throw new Error(`The answer was cut off at its limit of ${maxTokens} tokens.`);
  return splitThinking(text).spoken.replaceAll(GAP, '').trim();
}
