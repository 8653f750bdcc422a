import { fold } from '$lib/base/text';
import type { ActionResult, StoryEntry, StoryVerbs, Variables } from '../api';
import { fetchAsset, resolveAssetUrl } from './assets';
import { lacking, warnLacking } from './lacking';
import { frameMarkdown } from './markdown';
import { call, gathering, onNote } from './port';
import { storage } from './storage';
import { know, now, type Known } from './store';
import { patchVariables, variablesOf } from './variables';

const sendDraft = gathering((texts: string[]) =>
  call('setComposerDraft', { text: texts.at(-1) ?? '' }),
);

export function entriesOf({ allEntries, entriesOff }: Known): StoryEntry[] {
  const off = new Set(entriesOff);
  return allEntries.filter(({ id }) => !off.has(id));
}

/** A verb that is given straight to `onClick` gets the event, which is no argument of ours. */
const unlessEvent = <T>(given: T): T | undefined =>
  given instanceof Object && 'nativeEvent' in given ? undefined : given;

function runAction(action: string, params?: Variables): Promise<Omit<ActionResult, 'variables'>> {
  return call('executeAction', { action, params: (params ?? undefined) as Record<string, string> });
}

/** Each keeps its identity for good, so an effect that depends on one never runs again. */
export const verbs: StoryVerbs = {
  setVariable: (name, value) => void patchVariables({ [name]: value }),
  patchVariables,
  executeAction: (action, params) => void runAction(action, params),
  executeActionAndWait: async (action, params) => ({
    ...(await runAction(action, params)),
    variables: variablesOf(now()),
  }),
  switchGreeting: (index) => call('switchGreeting', { index }),

  sendMessage(text, images: unknown, options) {
    if (Array.isArray(images) && images.length) warnLacking('images in sendMessage');
    void call('sendMessage', { text, note: options?.note });
  },
  stopGeneration: () => void call('stopGeneration', {}),
  regenerateMessage: (message) => void call('regenerateMessage', { message: unlessEvent(message) }),
  continueLastMessage: () => void call('continueLastMessage', {}),
  restartChat: () => void call('restartChat', {}),
  editMessage: (message, text) => call('editMessage', { message, text }),
  deleteMessage: (message) => call('deleteMessage', { message }),
  swipeMessage: (message, direction) => call('swipeMessage', { message, direction }),
  revertToMessage: (message) => call('revertToMessage', { message }),
  undo: () => call('undo', {}),
  setComposerDraft(text) {
    know({ draft: String(text) });
    void sendDraft([String(text)]);
  },
  clearPendingChoices: () => know({ choicesClearedAt: now().messages.at(-1)?.id }),

  injectContext: (text) => void call('injectContext', { text }),
  ai: {
    complete: ({ onDelta, ...request }) => call('complete', request, onDelta),
    ...{ decide: lacking('ai.decide'), context: lacking('ai.context') },
  },
  getEntry(name) {
    const entries = entriesOf(now());
    const wanted = fold(String(name));
    return (
      entries.find((entry) => entry.name === name || entry.id === name) ??
      entries.find((entry) => fold(entry.name) === wanted) ??
      null
    );
  },
  storage,

  playAudio: (track, options) => void call('playAudio', { ...options, track }),
  stopAudio: (track, fade) => void call('stopAudio', { track: unlessEvent(track), fade }),
  pauseAudio: (track) => void call('pauseAudio', { track }),
  resumeAudio: (track) => void call('resumeAudio', { track }),
  onAudioEnded: (listener) => onNote('audioEnded', ({ track }) => listener(track)),
  setAudioVolume(kind, volume) {
    know({ volumes: { ...now().volumes, [kind]: Math.min(Math.max(volume, 0), 1) } });
    void call('setAudioVolume', { kind, volume });
  },
  getAudioVolume: (kind) => now().volumes[kind],

  showToast: (text, type) => void call('showToast', { text: String(text), type }),
  renderMarkdown: frameMarkdown,
  resolveAssetUrl,
  fetchAsset,
  copyToClipboard: (text) => void call('copyToClipboard', { text }),
  toggleImmersive: () => void call('toggleImmersive', {}),
};
