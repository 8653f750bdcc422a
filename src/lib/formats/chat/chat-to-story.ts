import { FORBIDDEN_KEYS, type JsonTable } from '$lib/base/json';
import { parseReply } from '$lib/engine/reply/parse-reply';
import { emptyState, type GameState } from '$lib/engine/state/game-state';
import { diffStates } from '$lib/engine/state/patch';
import type { NodeInput, StoryNode } from '$lib/engine/story/node';
import { openingsOf, openStory } from '$lib/engine/moves/open';
import { newStory } from '$lib/engine/story/story';
import { emptyTrace } from '$lib/engine/story/trace';
import { SNAPSHOT_EVERY } from '$lib/engine/story/tree';
import { previewOf } from '$lib/engine/story/preview';
import { findNamed } from '$lib/engine/stage/find-named';
import type { Member, Variable, World } from '$lib/engine/world/types';
import type { AddOnSource } from '$lib/engine/world/joined';
import { validateWorld } from '$lib/engine/world/validate';
import { valid } from '../common/format-error';
import { compact } from '../common/loose';
import type { Report } from '../common/report';
import { PLAY_THE_CHARACTER } from '../tavern/card-parts';
import type { ChatLog, ChatMessage, Swipe } from '../items/chat';
import { typeOfValue } from '../common/variable-values';
import type { StoryFile } from '../items/story';

import { groupWorld } from './group-world';

const allValues = ({ messages }: ChatLog): JsonTable[] =>
  messages.flatMap(({ swipes }) => swipes.flatMap(({ values }) => (values ? [values] : [])));

const withValues = (state: GameState, values: JsonTable | undefined): GameState =>
  values ? { ...state, variables: { ...state.variables, ...values } } : state;

const memberOf = ({ cast }: World, { speaker }: ChatMessage): Member | undefined =>
  speaker === undefined ? undefined : findNamed(cast, speaker);

/** In a group, one who is not of this world's cast can only be named in the text. */
function signed(message: ChatMessage, chat: ChatLog, world: World, report: Report): ChatMessage {
  const { speaker, swipes } = message;
  if (!speaker || !chat.cast) return message;
  const mark = `${speaker}:`;
  const isMember = memberOf(world, message);
  if (!isMember)
    report.change('Not in this world’s cast, so their messages start with their name', speaker);
  const named = swipes.map(({ text, ...swipe }) => {
    const words = text.startsWith(mark) ? text.slice(mark.length).trimStart() : text;
    return { ...swipe, text: isMember ? words : `${mark} ${words}` };
  });
  return { ...message, swipes: named };
}

/** Grows a tree along the chosen swipes. The others are leaves beside them. */
class Grower {
  readonly nodes: StoryNode[] = [];
  head: StoryNode | undefined;
  state = emptyState();
  #beforeHead = this.state;
  #depth = 0;
  #at: number;

  constructor(
    private readonly world: World,
    start: number,
  ) {
    this.#at = start;
  }

  add(message: ChatMessage, step: (swipe: Swipe, i: number) => [NodeInput, GameState]): void {
    const [parent, before] = [this.head?.id ?? null, this.state];
    const keepsSnapshot = ++this.#depth % SNAPSHOT_EVERY === 0;
    this.#beforeHead = before;
    this.#at = message.at ?? this.#at;
    for (const [i, swipe] of message.swipes.entries()) {
      const [input, state] = step(swipe, i);
      const { text, thinking } = parseReply(this.world, swipe.text);
      const node: StoryNode = compact({
        id: `n${this.nodes.length}`,
        depth: this.#depth - 1,
        parent,
        at: this.#at++,
        input,
        text,
        patch: diffStates(before, state),
        snapshot: keepsSnapshot ? state : undefined,
        trace: compact({ ...emptyTrace(), speaker: memberOf(this.world, message)?.name }),
        witnesses: this.world.cast
          ?.filter((member) => message.witnesses?.some((name) => findNamed([member], name)) ?? true)
          .map(({ id }) => id),
        unsent: message.hidden || undefined,
        thinking: swipe.thinking ?? (thinking || undefined),
      });
      this.nodes.push(node);
      if (i === message.chosen) [this.head, this.state] = [node, state];
    }
  }

  /** Has the last message end in this state. */
  end(state: GameState): void {
    const { head } = this;
    if (!head) return;
    this.state = state;
    head.patch = diffStates(this.#beforeHead, state);
    if (head.snapshot) head.snapshot = state;
    if (state.ending) head.trace.ending = state.ending;
  }
}

function withNames({ swipes, ...message }: ChatMessage, chat: ChatLog): ChatMessage {
  const name = (macro: string, who: string): string =>
    (who.toLowerCase() === 'user'
      ? chat.player
      : ((chat.cast && message.speaker) ?? chat.character)) ?? macro;
  const named = swipes.map((it) => ({
    ...it,
    text: it.text.replace(/\{\{(user|char)\}\}/gi, name),
  }));
  return { ...message, swipes: named };
}

/**
 * A chat as a story of a world. Its stored values are taken as they are, and nothing is rerun.
 * `now` dates a chat that has no dates of its own.
 */
export function chatToStory(
  chat: ChatLog,
  world: World,
  id: string,
  report: Report,
  now = 0,
): StoryFile {
  const tree = new Grower(world, chat.messages.find(({ at }) => at)?.at ?? now);
  const messages = chat.messages.map((message) => signed(message, chat, world, report));
  const [first] = messages;
  const greets = first && !first.byPlayer;
  const silence = {
    byPlayer: false,
    hidden: false,
    at: first?.at,
    swipes: [{ text: '' }],
    chosen: 0,
  };
  const openings = openingsOf(world);
  tree.add(greets ? withNames(first, chat) : silence, ({ text, values }, i) => {
    const { id: opening } = openings.find((it) => it.text === text) ?? openings[i] ?? openings[0];
    const { state } = openStory({ world, path: [], now: 0, seed: id }, { opening });
    return [{ kind: 'opening', opening }, withValues(state, { ...chat.values, ...values })];
  });

  let said: string[] = [];
  /** Those who have answered the player's last words. */
  let answered: string[] = [];
  let saidTo: string[] | undefined;
  let values: JsonTable | undefined;
  for (const message of messages.slice(greets ? 1 : 0)) {
    const shown = message.swipes[message.chosen] ?? { text: '' };
    if (message.hidden && said.length) {
      // What the player said first stays first.
      const input = { kind: 'reply' as const, said: said.join('\n\n'), raw: '' };
      tree.add({ ...silence, at: message.at, witnesses: saidTo }, () => [
        input,
        withValues(tree.state, values),
      ]);
      [said, values] = [[], undefined];
    }
    const before = tree.state;
    if (message.hidden) {
      const own = message.byPlayer ? shown.text : '';
      const aside = message.byPlayer
        ? { ...silence, hidden: true, at: message.at, witnesses: message.witnesses }
        : message;
      tree.add(aside, (swipe) => [
        { kind: 'reply', said: own, raw: swipe.text },
        withValues(before, (message.byPlayer ? shown : swipe).values),
      ]);
    } else if (message.byPlayer) {
      said.push(shown.text);
      saidTo = message.witnesses;
      values = shown.values ? { ...values, ...shown.values } : values;
    } else {
      const speaker = memberOf(world, message)?.id;
      const follows =
        (speaker && !said.length && answered.length > 0 && !answered.includes(speaker)) ||
        undefined;
      answered = speaker ? [...(follows ? answered : []), speaker] : [];
      const state = { ...withValues(before, values), turn: before.turn + (follows ? 0 : 1) };
      const cast = compact({ speaker, follows, joined: follows, whisper: message.whisper });
      const input = { kind: 'reply' as const, said: said.join('\n\n'), ...cast };
      tree.add(message, (swipe) => [
        { ...input, raw: swipe.text },
        withValues(state, swipe.values),
      ]);
      [said, values] = [[], undefined];
    }
  }

  tree.end({ ...withValues(tree.state, values), ...chat.lastState });
  if (said.length) report.change('Your last message had no reply, so it waits in the composer');
  for (const name of new Set([chat.values, ...allValues(chat)].flatMap(Object.keys))) {
    if (!Object.hasOwn(world.variables, name)) {
      report.change('Values that this world has no variable for are kept but not shown', name);
    }
  }
  const { head, nodes } = tree;
  const story = newStory(
    compact({
      ...{
        id,
        worldId: world.id,
        name: chat.name,
        seed: id,
        head: head?.id,
        turn: tree.state.turn,
      },
      updatedAt: head?.at,
      preview: previewOf(head ? [head] : []),
      note: chat.note || undefined,
    }),
    nodes[0]?.at ?? 0,
  );
  const persona = chat.player ? { name: chat.player } : undefined;
  return compact({ world, story, nodes, persona, draft: said.join('\n\n') || undefined });
}

/** A new world for a chat: its character or its cast, and its variables. `cards` are those of its cast that are at hand. */
export function worldForChat(chat: ChatLog, cards: AddOnSource[] = []): World {
  const variables = new Map<string, Variable>();
  for (const [id, start] of [
    ...allValues(chat),
    chat.values,
    chat.lastState?.variables ?? {},
  ].flatMap(Object.entries)) {
    if (variables.has(id) || start === null || FORBIDDEN_KEYS.has(id)) continue;
    variables.set(id, { type: typeOfValue(start), start });
  }
  const world = {
    taleloom: 1,
    name: chat.character ?? chat.name,
    ...(!chat.cast && { settings: { narrator: PLAY_THE_CHARACTER } }),
    variables: Object.fromEntries(variables),
  };
  const bare = valid(validateWorld(world), 'story');
  return chat.cast ? groupWorld(bare, cards, chat.cast) : bare;
}
