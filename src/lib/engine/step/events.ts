import type { JsonTable } from '$lib/base/json';
import type { GameState } from '../state/game-state';

export type Values = Pick<GameState, 'variables' | 'turn' | 'opening' | 'ending'>;

export type GameEvent =
  | { kind: 'start' | 'turn' }
  | { kind: 'playerSays' | 'replySays'; text: string }
  | { kind: 'action' | 'event'; name: string; params?: JsonTable; outcome?: 'passed' | 'failed' }
  | { kind: 'clock'; seconds: number }
  /** One batch of writes has ended. `before` is how things stood ahead of it. */
  | { kind: 'batch'; before: Values };
