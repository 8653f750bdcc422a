import { decodeText, fromBase64 } from '../containers/bytes';
import { openPng } from '../containers/png';
import { FormatError } from '../common/format-error';
import type { Carrier } from '../items/source';

/** In order of preference. */
const KEYWORDS = ['yumina', 'ccv3', 'chara'];
const ASSET = /^chara-ext-asset_:?(.+)$/s;

export const NO_CARD =
  'This picture holds no card or world. A site or a chat app may have stripped it out: download the original file.';

function decode(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    throw new FormatError('The card in this picture is damaged. Download it again.', 'world');
  }
}

/** The text of the card or world in a PNG, and what travelled with it. */
export function unpackPng(png: Uint8Array): { text: string; carrier: Carrier } {
  const { texts, picture, cut } = openPng(png);
  const byKeyword = new Map([...texts].map(([keyword, text]) => [keyword.toLowerCase(), text]));
  const found = KEYWORDS.map((keyword) => byKeyword.get(keyword)?.trim()).find(Boolean);
  if (!found) {
    throw new FormatError(
      cut ? 'This picture is damaged or cut short. Download it again.' : NO_CARD,
    );
  }
  if (found.startsWith('rcc||')) {
    throw new FormatError(
      'This card is in RisuAI’s private format. Export it as a V3 card.',
      'world',
    );
  }
  const files = [...texts].flatMap(([keyword, text]) => {
    const path = ASSET.exec(keyword)?.[1];
    return path ? [[path, decode(text)] as const] : [];
  });
  return {
    text: found.startsWith('{') ? found : decodeText(decode(found)),
    carrier: { picture: cut ? undefined : picture, files: Object.fromEntries(files) },
  };
}
