import { findMember } from '../state/cast';
import type { ReplyInput } from '../story/node';
import type { World } from '../world/types';

export function describeWhisper(
  world: World,
  { whisper, speaker }: Pick<ReplyInput, 'whisper' | 'speaker'>,
  /** For one who has left the cast. */
  formerName?: string,
): string | undefined {
  const name = findMember(world, speaker)?.name ?? (speaker && (formerName ?? speaker));
  return whisper && (name ? `whispered to ${name}` : 'unheard by the cast');
}
