const MB = 1024 * 1024;

/** Past any of these comes a quick refusal that names it. */
export const LIMITS = {
  fileBytes: 200 * MB,
  unpackedBytes: 500 * MB,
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
