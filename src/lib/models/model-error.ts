export type FaultKind =
  | 'key'
  | 'credit'
  | 'model'
  | 'moderation'
  | 'busy'
  | 'overflow'
  | 'parameter'
  | 'cut'
  | 'stalled'
  | 'empty'
  | 'unreachable'
  | 'server';

/** Its message is for the player: the cause, then the fix. It never holds a key. */
export class ModelError extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}
