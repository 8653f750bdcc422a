import { errorMessage } from '$lib/base/text';
import { FormatError } from '../common/format-error';
import type { Loose } from '../common/loose';
import { fromBase64 } from '../containers/bytes';

export interface Paragraph {
  text: string;
  /** What the player did or said, in a text adventure. */
  byPlayer: boolean;
}

interface Section {
  text?: unknown;
  source?: number;
}

/** MessagePack extensions that only name the class of the value inside them. */
const CLASSES = [20, 30, 31, 40, 41, 42];
const PLAYERS_SOURCES = [1, 2];

async function unpackDocument(document: string): Promise<Paragraph[]> {
  const { addExtension, Unpackr } = await import('msgpackr/unpack-no-eval');
  for (const type of CLASSES) addExtension({ type, read: (value: unknown) => value });
  try {
    const unpacker = new Unpackr({ bundleStrings: true, moreTypes: true, mapsAsObjects: false });
    const { sections, order } = unpacker.unpack(fromBase64(document)) as {
      sections: Map<number, Section>;
      order: number[];
    };
    return order.flatMap((id) => {
      const { text, source = 0 } = sections.get(id) ?? {};
      return typeof text === 'string' ? [{ text, byPlayer: PLAYERS_SOURCES.includes(source) }] : [];
    });
  } catch (error) {
    throw new FormatError(
      `Its text is damaged (${errorMessage(error)}). Export it again.`,
      'story',
    );
  }
}

/** A story's text as it stands. Newer stories pack it as a document, and older ones list fragments. */
export async function paragraphsOf(content: Loose): Promise<Paragraph[]> {
  const document = content.word('document');
  if (document) return unpackDocument(document);
  const fragments = content.part('story').items('fragments');
  const whole = fragments.map((fragment) => fragment.peek('data') ?? '').join('');
  return whole
    .split('\n')
    .map((line) => ({ text: line.replace(/^> /, ''), byPlayer: line.startsWith('> ') }));
}
