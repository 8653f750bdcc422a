// Character cards of a usual size, and a SillyTavern-like spread of words and tags.
import { createCipheriv } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { Dice } from '../../src/lib/engine/expression/dice';
import { crc32, joinBytes } from '../../src/lib/formats/containers/bytes';

const WORDS =
  'harbour lantern keeper storm letter debt orchard winter smuggler archive mirror garden soldier market river stranger oath tower ember tide'.split(
    ' ',
  );
const PICTURES = 8;

/** The same bytes for the same seed, which no zip can shrink. */
export const noise = (seed: number, size: number) =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16, String(seed) + ' '), Buffer.alloc(16)).update(
    Buffer.alloc(size),
  );

function chunk(type: string, data: Uint8Array) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, sum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  sum.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, sum]);
}

/** A PNG but for its end: a grainy wash, of about 490 kB at 512 by 768. */
function pictureStart(seed: number, width: number) {
  const [height, row] = [width * 1.5, 1 + width * 3];
  const pixels = noise(seed, row * height).map((grain, at) => {
    const [x, y] = [at % row, Math.floor(at / row)];
    const wash = 110 + 70 * Math.sin(seed * 2 + (x % 3) * 1.3 + (3 * y) / height);
    return x && wash + (grain % 6);
  });
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return joinBytes([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
  ]);
}

function cardData(index: number) {
  const dice = new Dice(`card ${index}`);
  const words = (count: number) => Array.from({ length: count }, () => dice.pick(WORDS)).join(' ');
  return {
    name: `${words(2).replace(/\b./g, (first) => first.toUpperCase())} ${index + 1}`,
    description: words(400),
    first_mes: words(150),
    mes_example: words(150),
    creator_notes: words(60),
    tags: [words(1), words(1), words(2)],
    character_book: {
      entries: Array.from({ length: 5 }, () => ({ keys: [words(1)], content: words(60) })),
    },
  };
}

/** Writes them into a folder, and returns their paths. */
export function writeCards(folder: string, count: number, width = 512) {
  mkdirSync(folder, { recursive: true });
  const pictures = Array.from({ length: PICTURES }, (_, seed) => pictureStart(seed, width));
  return Array.from({ length: count }, (_, i) => {
    const card = { spec: 'chara_card_v2', spec_version: '2.0', data: cardData(i) };
    const text = `chara\0${Buffer.from(JSON.stringify(card)).toString('base64')}`;
    const path = join(folder, `card-${String(i + 1).padStart(4, '0')}.png`);
    const end = [chunk('tEXt', Buffer.from(text)), chunk('IEND', new Uint8Array())];
    writeFileSync(path, joinBytes([pictures[i % PICTURES], ...end]));
    return path;
  });
}
