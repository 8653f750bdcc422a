// What a world's code can use. This file imports nothing, so a creator can copy it as it is.
//
// Globals: React, Icons (all of Lucide), useStory(): StoryApi, useAssetFont(file, {family, fallback}),
// <Chat renderBubble? className?>, <MessageList renderBubble?>, <MessageInput>, <LoreSlot id>,
// <LoreButton slotId label>, <LoreSwitch slotId onLabel offLabel>, <LoreGroup slots>, <LorePanel title>.
// Tailwind classes work. The entry file default-exports the component.

export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };
/** By id. A display name also reads. */
export type Variables = Record<string, Value>;

/** How the engine resolved an action. It shows nothing that is hidden from the player. */
export interface StoryRuling {
  action: string;
  outcome: 'done' | 'refused' | 'passed' | 'failed';
  /** Such as `Buy: sword`. */
  deed: string;
  /** Such as `7 against 15: failed`, or a refusal's reason. */
  result: string;
}

export interface ActionResult {
  /** False if it was refused, or set nothing off. */
  applied: boolean;
  ruling: StoryRuling | null;
  variables: Variables;
  firedIds: string[];
}

export interface StoryMessage {
  id: string;
  role: 'user' | 'assistant';
  /** The name of the member of the cast whose reply it is. */
  speaker: string | null;
  /** Markdown, without directives. It ends with the closing, if there is one. */
  content: string;
  /** What was added to a reply to tell its ending, or empty. */
  closing: string;
  /** Those made since the message before. A reply has the rulings on the words that it answers. */
  rulings: StoryRuling[];
  /** Where a reply tells what did not happen, in plain words. */
  untrue: string[];
  /** As the model wrote it. */
  rawContent: string;
  status: 'complete' | 'unfinished';
  /** An ISO date. */
  createdAt: string;
  stateChanges: { variableId: string; oldValue?: Value; newValue?: Value }[];
  /** The variables as they stood after this message. */
  stateSnapshot: Variables | null;
  /** Its alternatives, itself included. The first message's are the openings. */
  swipes: { content: string }[];
  activeSwipeIndex: number;
  model: string | null;
}

/** What `renderBubble`, and a component with `surface: message`, is given for each message. */
export interface BubbleProps {
  content: string;
  contentHtml: string;
  rawContent: string;
  role: 'user' | 'assistant';
  /** 0 is the opening. */
  messageIndex: number;
  isStreaming: boolean;
  variables: Variables;
  stateSnapshot: Variables | null;
  renderMarkdown(text: string): string;
}

export interface StoryEntry {
  id: string;
  name: string;
  content: string;
  keywords: string[];
  position: number;
  enabled: boolean;
  alwaysSend: boolean;
  worldbookId?: string;
}

/** Times are in seconds. */
export interface AudioOptions {
  volume?: number;
  fadeDuration?: number;
  loop?: boolean;
  chainTo?: string;
  maxDuration?: number;
  duckBgm?: boolean;
}

export interface CompletionRequest {
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
  onDelta?(text: string): void;
  maxTokens?: number;
  /** Accepted and ignored, like `temperature`: the story's own model and settings are used. */
  model?: string;
  temperature?: number;
  /** `matched` adds the always-on entries and those whose keys are in the last user message. */
  includeLorebook?: boolean | 'all' | 'matched';
  responseFormat?: { type: 'text' | 'json_object' | 'json_schema'; json_schema?: Value };
}

export interface StoryData {
  variables: Variables;
  globalVariables: Variables;
  /** From the opening on. A reply joins it once it has ended. */
  messages: StoryMessage[];
  /** Those made since the last message. */
  pendingRulings: StoryRuling[];
  isStreaming: boolean;
  streamingContent: string;
  streamingReasoning: string;
  /** Set when the last reply failed. The app shows the cause. */
  error: string | null;
  errorCode: string | null;
  /** Counts failed sends. */
  sendFailureNonce: number;
  /** The messages that the world's button widgets offer now. */
  pendingChoices: string[];
  /** Set once a behavior has ended the story. */
  ending: { name: string; text?: string } | null;
  /** The persona. */
  user: { name: string; avatar: string | null };
  currentUser: { id: string; name: string; image: string | null };
  worldId: string;
  worldName: string;
  worldCover: string | null;
  /** The story's id. */
  sessionId: string;
  language: string;
  greetingContent: string;
  background: { id: string; url: string } | null;
  canUndo: boolean;
  /** Another tab is writing this story. */
  readOnly: boolean;
  /** Those that are switched on, in order. */
  entries: StoryEntry[];
  /** The world's groups. */
  worldbooks: { id: string; name: string }[];
  loreUiBindings: { slotId: string; entryId: string }[];
}

export interface StoryVerbs {
  /** Shows at once. Type, range and allowed values bind it. It fires no behavior. */
  setVariable(idOrName: string, value: Value): void;
  patchVariables(values: Variables): Promise<void>;
  /** Runs an action as its button would, and the app tells of a refusal. No model is called. */
  executeAction(id: string, params?: Variables): void;
  executeActionAndWait(id: string, params?: Variables): Promise<ActionResult>;
  /** Moves to opening 0, 1, …, keeping what was written since the story began. */
  switchGreeting(index: number): Promise<void>;

  /** A turn, as the player. Only the model sees `note`. */
  sendMessage(text: string, images?: null, options?: { note?: string }): void;
  stopGeneration(): void;
  regenerateMessage(id?: string): void;
  continueLastMessage(): void;
  restartChat(): void;
  editMessage(id: string, text: string): Promise<boolean>;
  /** For the newest turn, this is an undo. */
  deleteMessage(id: string): Promise<boolean>;
  swipeMessage(id: string, direction: 'left' | 'right'): Promise<void>;
  revertToMessage(id: string): Promise<void>;
  /** Takes back the newest move: a turn, an action or a write. */
  undo(): Promise<void>;
  /** Fills the composer without sending. */
  setComposerDraft(text: string): void;
  /** Until the next message. */
  clearPendingChoices(): void;

  /** Told to the model once, with the next message. */
  injectContext(text: string, options?: { role?: string }): void;
  /** A model call outside the story. The player must allow it. */
  ai: { complete(request: CompletionRequest): Promise<string> };
  getEntry(name: string): StoryEntry | null;
  /** Shared by all of this world's stories, and never rewound. */
  storage: {
    get(key: string): Promise<string | null>;
    set(key: string, value: string): Promise<void>;
    remove(key: string): Promise<void>;
  };

  playAudio(id: string, options?: AudioOptions): void;
  /** With no id, it stops everything. */
  stopAudio(id?: string, fadeSeconds?: number): void;
  pauseAudio(id: string): void;
  resumeAudio(id: string): void;
  /** Returns a function that stops listening. */
  onAudioEnded(listener: (id: string) => void): () => void;
  setAudioVolume(kind: 'bgm' | 'sfx', volume: number): void;
  getAudioVolume(kind: 'bgm' | 'sfx'): number;

  showToast(text: string, type?: 'success' | 'error' | 'info'): void;
  /** Safe HTML. */
  renderMarkdown(text: string): string;
  /** For `assets/map.png`. Image sources and styles need no call: they resolve by themselves. */
  resolveAssetUrl(file: string): string;
  fetchAsset(file: string): Promise<{ ok: boolean; bytes?: ArrayBuffer; contentType?: string }>;
  copyToClipboard(text: string): void;
  toggleImmersive(): void;
}

export type StoryApi = StoryData & StoryVerbs;

/** `ctx` in a behavior's `code`, which is the body of an async function. */
export interface CodeContext {
  vars: Variables;
  get(name: string): Value | undefined;
  set(name: string, value: Value): void;
  add(name: string, amount: number): void;
  push(name: string, item: Value): void;
  toast(text: string): void;
  /** Sends a message as the player. */
  say(text: string): void;
  /** A whole number from `low` to `high`, from the story's dice. */
  random(low: number, high: number): number;
  /** What fired the behavior. An action's parameters are in `params`. */
  event: Variables;
}
