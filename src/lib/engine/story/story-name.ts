import { shorten } from '$lib/base/text';
import { isReply, type StoryNode } from './node';

export const UNNAMED_STORY = 'New story';

const LONGEST = 48;
/** A sentence shorter than this, such as "Hi.", takes the next along. */
const FIRST_SENTENCE = /^.{11,}?(?:(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…]+(?= |$)|[。！？])/u;

/** The start of a message as a title. Empty if it has no prose. */
function asTitle(said: string): string {
  const plain = said
    .slice(0, LONGEST * 10)
    .replace(/<\/?[a-z][^<>]*>|[*`"“”「」]|^[\s#>]+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/giu, '')
    .replace(/\s+/g, ' ')
    .trim();
  // A card's start form sends its answers as JSON.
  if (!/[\p{L}\p{N}]/u.test(plain) || plain.startsWith('{')) return '';
  const sentence = (FIRST_SENTENCE.exec(plain)?.[0] ?? plain).replace(/[.。,;:]+$/, '');
  const lastSpace = sentence.lastIndexOf(' ', LONGEST - 1);
  const title =
    sentence.length > LONGEST && lastSpace > LONGEST / 2
      ? `${sentence.slice(0, lastSpace).replace(/[.,;:]+$/, '')}…`
      : shorten(sentence, LONGEST);
  return title.replace(/^./u, (first) => first.toUpperCase());
}

/** What the player said, or the name of the button that they pressed. */
function moveOf({ input }: StoryNode, nameOfAction: (id: string) => string): string {
  if (input.kind === 'reply') return input.said;
  return input.kind === 'action' && typeof input.action === 'string'
    ? nameOfAction(input.action)
    : '';
}

/** A name from the first thing on a path that the player said or did. */
export function nameFromPath(
  path: readonly StoryNode[],
  nameOfAction: (id: string) => string,
): string {
  for (const [i, node] of path.entries()) {
    const next = path[i + 1];
    // A button's own words say more than its action's name.
    if (next && isReply(next) && next.input.joined && next.input.said && !isReply(node)) continue;
    const title = asTitle(moveOf(node, nameOfAction));
    if (title) return title;
  }
  return UNNAMED_STORY;
}
