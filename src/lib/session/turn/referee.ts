import { isContainer, isTable, own, printValue, type Json } from '$lib/base/json';
import type { RefereeQuestion } from '$lib/engine/actions/question';
import { looseName } from '$lib/engine/expression/rows';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Model } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';
import { parseObject, unreadable } from './json-answer';
import type { Referee } from './narrator';
import { beforeOverrun } from './referee-overrun';
import { MOVE_KINDS, refereeMessages, refereeSchema } from './referee-question';

/** In tokens. Ample for three attempts. */
const LONGEST_ANSWER = 400;

function readAttempt(item: Json, { actions }: RefereeQuestion): Attempt[] {
  const written = isTable(item) ? item : { action: item };
  const name = printValue(written.action ?? '');
  const action =
    actions.find(({ id }) => id === name) ??
    actions.find(({ id }) => looseName(id) === looseName(name));
  if (!action) return [];
  const given = Object.entries(isTable(written.params) ? written.params : written);
  const params = action.params.flatMap(({ id }): [string, Json][] => {
    const [, value = null] = given.find(([key]) => looseName(key) === looseName(id)) ?? [];
    return value === null || isContainer(value) ? [] : [[id, value]];
  });
  return [{ action: action.id, ...(params.length > 0 && { params: Object.fromEntries(params) }) }];
}

/** Checks an answer's shape, whether or not the provider enforced it. An action that was not offered is none. */
export function readRefereeAnswer(text: string, question: RefereeQuestion): Attempt[] {
  const answer = parseObject(
    /^\s*(```\w*\s*)?\[/.test(text) ? `{"attempts": ${text.replace(/```\w*/g, '')}}` : text,
  );
  const attempts = 'action' in answer ? [answer] : answer.attempts;
  if (!Array.isArray(attempts)) throw unreadable('had no list of attempts');
  const most = own(MOVE_KINDS, printValue(answer.move ?? ''));
  return attempts.slice(0, most).flatMap((item) => readAttempt(item, question));
}

/** The referee's live call. */
export function modelReferee(model: Model): Referee {
  return async (question, signal, onUsage, onEvent) => {
    const request = {
      messages: refereeMessages(question),
      schema: refereeSchema(question),
      maxTokens: LONGEST_ANSWER,
      background: true as const,
      signal,
    };
    const answer = await askForText(
      model,
      request,
      (call) => onUsage({ job: 'referee', ...call }),
      onEvent,
      beforeOverrun,
    );
    return readRefereeAnswer(answer, question);
  };
}
