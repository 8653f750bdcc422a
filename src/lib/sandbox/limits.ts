const MB = 1024 * 1024;

export const FETCHED_PAGE =
  'This card fetches its own panel from the web, which Taleloom does not do. Its values are under Status.';

/** What world code is held to. Sizes are in characters. */
export const SANDBOX_LIMITS = {
  sourceSize: 5 * MB,
  messageSize: 2 * MB,
  /** A long message counts as one for each `messageUnit` of its size. */
  messageUnit: 16 * 1024,
  messageBurst: 1000,
  messagesPerSecond: 60,
  storageSize: MB,
  actionParams: 30,
  modelCallsPerMinute: 10,
  turnsPerMinute: 30,
  completionTokens: 4096,
  /** How long the frame may go without answering. */
  silentSeconds: 10,
} as const;
