// The player's own tools. They run beside the story, so no behavior fires and no value moves.
import { errorMessage } from '$lib/base/text';
import { asideMessages, type Aside } from '$lib/engine/prompt/aside';
import { askAside, suggestAside, writeAside } from '$lib/engine/prompt/aside-tasks';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { Message } from '$lib/engine/story/message';
import type { Model } from '$lib/models/model';
import type { AsideView } from '../core/aside';
import { askForText } from '../core/ask-for-text';
import { fill } from '../core/draft';
import type { OpenStory } from '../core/open-story';
import { recordUsage } from '../core/usage';

export type AsideResult = AsideView & { prompt: Message[] };

const SUGGESTIONS = 3;
const LIST_MARK = /^\s*(?:[-*•]|\d+[.)])\s*/;

export function closeAside(open: OpenStory): void {
  open.aside?.controller.abort();
  open.aside = undefined;
  open.emit({ type: 'change' });
}

async function call(
  open: OpenStory,
  model: Model,
  kind: AsideView['kind'],
  aside: Aside,
  read: (answer: string) => Partial<AsideView> = () => ({}),
): Promise<AsideResult> {
  const { world, story, state, memory } = open;
  const { pins, attachedLore, noteEdits, pinnedNotes, head } = story;
  const options = {
    budget: model.promptBudget,
    rates: model.rates,
    pins,
    attachedLore,
    noteEdits,
    pinnedNotes,
    memory,
  };
  const prompt = asideMessages(open.sceneAfter(head), state, aside, options);
  open.aside?.controller.abort();
  const view: AsideView = { kind, words: aside.words, answer: '', isWriting: true };
  const own = (open.aside = { view, controller: new AbortController() });
  const show = (changes: Partial<AsideView>): void => {
    own.view = { ...own.view, ...changes };
    open.emit({ type: own.view.isWriting ? 'stream' : 'change' });
  };
  open.emit({ type: 'change' });
  let received = '';
  try {
    await open.wordsSaved;
    const text = await askForText(
      model,
      { messages: prompt, signal: own.controller.signal },
      (usage) => void recordUsage(open, { job: 'aside', ...usage }),
      (event) => {
        if (event.type === 'text')
          show({ answer: parseReply(world, (received += event.text), true).text });
      },
    );
    const answer = parseReply(world, text).text;
    if (!answer) throw new Error('The model sent an empty answer. Try again.');
    show({ answer, ...read(answer), isWriting: false });
  } catch (error) {
    show({ error: errorMessage(error), isWriting: false });
  }
  return { ...own.view, prompt };
}

/** A question out of character. */
export function ask(open: OpenStory, model: Model, question: string): Promise<AsideResult> {
  return call(open, model, 'ask', askAside(question));
}

export function suggestMoves(open: OpenStory, model: Model): Promise<AsideResult> {
  return call(open, model, 'suggest', suggestAside(open.world, open.state), (answer) => {
    const lines = answer.split('\n').filter((line) => line.trim());
    const listed = lines.filter((line) => LIST_MARK.test(line));
    const moves = (listed.length ? listed : lines).map((line) =>
      line.replace(LIST_MARK, '').trim(),
    );
    return { moves: [...new Set(moves)].slice(0, SUGGESTIONS) };
  });
}

/** Drafts the player's move from what is in the composer, and puts it there. */
export async function writeForMe(open: OpenStory, model: Model): Promise<AsideResult> {
  const { draft, suggested } = open;
  const words = draft.text === suggested ? (draft.replaced ?? '') : draft.text;
  const result = await call(open, model, 'write', writeAside(words.trim()));
  if (!result.error && open.aside?.view.kind === 'write' && !open.aside.view.isWriting) {
    fill(open, result.answer);
    closeAside(open);
  }
  return result;
}
