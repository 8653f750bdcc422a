import { findMember } from '$lib/engine/state/cast';
import type { StoryNode } from '$lib/engine/story/node';
import type { World } from '$lib/engine/world/types';
import type { Service } from '$lib/session/session';
import { renderMarkdown } from '$lib/ui/markdown';
import { toast } from '$lib/ui/toasts.svelte';
import { liveNode, shownProse } from '../markup/shown';
import { reading } from './reading.svelte';
import { mannerOf, SentenceFeed, sentencesOf, voiceFor } from './sentences';

/** Often enough to keep ahead of any voice. */
const LISTEN_MS = 250;

export const canReadAloud = (): boolean => 'speechSynthesis' in window;

export function hush(): void {
  if (canReadAloud()) speechSynthesis.cancel();
}

function spokenOf(text: string): string {
  const { body } = new DOMParser().parseFromString(renderMarkdown(text), 'text/html');
  for (const part of body.querySelectorAll('pre, table')) part.remove();
  for (const part of body.querySelectorAll('br')) part.replaceWith('\n');
  return body.textContent.replace(/[*_]/g, '');
}

function speak(sentences: string[], world: World, speaker?: string): void {
  if (!sentences.length) return;
  const voices = speechSynthesis.getVoices();
  const usual = voiceFor(voices, world.language ?? 'en', reading.current.voice);
  const { voice = usual, ...manner } = mannerOf(voices, findMember(world, speaker)?.voice);
  if (!voice) {
    toast('This browser has no voice on the device. You can choose an online one under Reading.', {
      topic: 'voice',
    });
    return;
  }
  for (const sentence of sentences)
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang, ...manner }),
    );
}

export function readAloud(text: string, world: World, speaker?: string): void {
  hush();
  speak(sentencesOf(spokenOf(text)), world, speaker);
  toast('Reading aloud.', { topic: 'voice', action: { label: 'Stop', run: hush } });
}

/** While the setting is on, reads each reply sentence by sentence as it arrives. */
export const readReplies: Service = (session) => {
  if (!canReadAloud()) return hush;
  // Some browsers list their voices only after they are first asked.
  speechSynthesis.getVoices();
  let reply: { id: string; feed?: SentenceFeed; speaker?: string } | undefined;
  let lastHeard = 0;

  /** Each reading waits for the one before it. */
  let turn: Promise<unknown> = Promise.resolve();

  function hear(node: StoryNode, use: (spoken: string) => void): void {
    turn = Promise.all([shownProse(session, node), turn]).then(
      ([text]) => use(spokenOf(text)),
      () => undefined,
    );
  }

  function read(spoken: string, isWhole: boolean): void {
    const { sentences = [], isAfresh } = reply?.feed?.take(spoken, isWhole) ?? {};
    if (isAfresh) hush();
    speak(sentences, session.snapshot.world, reply?.speaker);
  }

  const stop = session.on((event) => {
    if (!reading.current.readsAloud) return;
    if (event.type === 'node' && event.node.id === reply?.id)
      hear(event.node, (spoken) => read(spoken, true));
    if (event.type === 'stream' && Date.now() - lastHeard < LISTEN_MS) return;
    const { live, path } = session.snapshot;
    if (!live) return;
    lastHeard = Date.now();
    const node = liveNode(path, live);
    if (live.id === reply?.id) {
      reply.speaker = live.speaker;
      return hear(node, (spoken) => read(spoken, false));
    }
    // One who answers in turn waits for the speaker before them.
    if (live.said || live.parent !== reply?.id || !live.speaker) hush();
    const begun: typeof reply = (reply = { id: live.id, speaker: live.speaker });
    hear(node, (spoken) => (begun.feed = new SentenceFeed(spoken)));
  });
  return () => {
    stop();
    reply = undefined;
    hush();
  };
};
