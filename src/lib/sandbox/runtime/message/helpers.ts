// The calls of Tavern Helper and MVU that cards use.
import $ from 'jquery';
import _ from 'lodash';
import type { JsonTable } from '$lib/base/json';
import { call } from '../port';
import { verbs } from '../verbs';
import { lackingCall, withLacking } from './lacking';
import { addMessage, triggerSlash } from './slash';
import { emit, listen, messageView, readVariables, UPDATED, writeVariables } from './values';

const same = <Given>(given: Given): Given => given;

async function updateVariablesWith(update: (variables: JsonTable) => unknown): Promise<unknown> {
  const variables = readVariables();
  const updated = (await update(variables)) ?? variables;
  await writeVariables(updated);
  return updated;
}

const mergeIn = (under: unknown, over: unknown): unknown =>
  _.mergeWith(under, over, (_old, given) => (Array.isArray(given) ? given : undefined));

function getChatMessages(): object[] {
  const { id, role, text, names, opening } = messageView();
  const data = readVariables();
  const name = role === 'user' ? names.user : names.char;
  return [{ message_id: id, role, name, message: text, data, swipe_id: opening, swipes: [text] }];
}

async function setChatMessages(
  changes: { message_id: number; swipe_id?: number }[],
): Promise<void> {
  for (const { message_id: id, swipe_id: index } of changes)
    if (Number(id) === 0 && index !== undefined) await call('switchGreeting', { index });
    else await lackingCall('setChatMessages to rewrite a message')();
}

async function createChatMessages(messages: { role: string; message: string }[]): Promise<void> {
  for (const { role, message } of messages)
    if (role === 'user') await addMessage(message);
    else await lackingCall('createChatMessages for the narrator')();
}

const HELPERS = {
  getVariables: readVariables,
  getAllVariables: readVariables,
  replaceVariables: writeVariables,
  updateVariablesWith,
  insertOrAssignVariables: (given: unknown) => updateVariablesWith((old) => mergeIn(old, given)),
  insertVariables: (given: unknown) =>
    updateVariablesWith((old) => mergeIn(mergeIn({}, given), old)),
  getChatMessages,
  setChatMessages,
  setChatMessage: (_fields: unknown, id: number, { swipe_id }: { swipe_id?: number } = {}) =>
    setChatMessages([{ message_id: id, swipe_id }]),
  createChatMessages,
  getCurrentMessageId: () => messageView().id,
  getLastMessageId: () => messageView().id + (messageView().isNewest ? 0 : 1),
  substitudeMacros: (text: string) =>
    text.replace(/\{\{(user|char)\}\}/g, (_all, who: 'user' | 'char') => messageView().names[who]),
  triggerSlash,
  triggerSlashWithResult: triggerSlash,
  eventOn: listen,
  eventEmit: emit,
  errorCatched: same,
  waitGlobalInitialized: async () => undefined,
};

const MVU = {
  events: { VARIABLE_UPDATE_ENDED: UPDATED },
  getMvuData: readVariables,
  replaceMvuData: writeVariables,
  getMvuVariable: (data: JsonTable, path: string, options?: { default_value?: unknown }) =>
    _.get(data.stat_data, path, options?.default_value),
  setMvuVariable: async (data: { stat_data: object }, path: string, value: unknown) =>
    Boolean(_.set(data.stat_data, path, value)),
};

export function installHelpers(): void {
  const context: object = withLacking('SillyTavern', {
    get name1() {
      return messageView().names.user;
    },
    get name2() {
      return messageView().names.char;
    },
    get chat() {
      const { id, text, role } = messageView();
      return Object.assign([], { [id]: { mes: text, is_user: role === 'user' } });
    },
    getContext: () => context,
    executeSlashCommands: triggerSlash,
    executeSlashCommandsWithOptions: triggerSlash,
  });
  const toasts = ['info', 'success', 'warning', 'error'].map((type) => [
    type,
    (text: string) => verbs.showToast(text, type as 'info'),
  ]);
  Object.assign(window, HELPERS, {
    ...{ $, jQuery: $, _, SillyTavern: context },
    TavernHelper: withLacking('TavernHelper', HELPERS),
    Mvu: withLacking('Mvu', MVU),
    toastr: withLacking('toastr', Object.fromEntries(toasts)),
    tavern_events: new Proxy({}, { get: (_none, name) => name }),
  });
}

/** A name that the card only ever calls, and never tests for or sets, is one that it expects of its host. */
export function nameUnknownCalls(source: string): void {
  const isCalledOnly = new Map<string, boolean>();
  for (const [, dot, name = '', bracket] of source.matchAll(/(\.?)\b([a-z]\w*)(\s*\()?/g))
    isCalledOnly.set(name, (isCalledOnly.get(name) ?? true) && !dot && Boolean(bracket));
  for (const [name, isCalled] of isCalledOnly)
    if (isCalled && !(name in window)) Reflect.set(window, name, lackingCall(name));
}
