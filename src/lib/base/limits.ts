const MB = 1024 * 1024;

/** Past any of these comes a quick refusal that names it. */
export const LIMITS = {
  /** A file that is read in one piece. A browser's longest text is a little more. */
  fileBytes: 500 * MB,
  /** A picture, sound or font that is added in Studio or fetched from the web. */
  mediaBytes: 200 * MB,
  /** What a zip holds, a backup included. */
  unpackedBytes: 20 * 1024 * MB,
  /** How many times its own size a large zip may unpack to. Real files come nowhere near it. */
  packingRatio: 500,
  entries: 50_000,
  variables: 2_000,
  behaviors: 5_000,
  nesting: 64,
  operators: 1_000,
  valueSize: MB,
  replySize: MB,
  dice: 1_000,
  rowVisits: 1_000_000,
  firings: 50_000,
} as const;
