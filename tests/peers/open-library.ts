// npm run compare:library -- SILLYTAVERN_FOLDER
// How long SillyTavern takes to open the cards of `npm run bench -- library`. Its first opening fills its cache.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../bench/figures';
import { writeCards } from '../support/many-cards';
import { startSillyTavern } from './sillytavern';

const CARDS = 1000;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder where `npm install sillytavern` was run.');
const scratch = mkdtempSync(join(tmpdir(), 'taleloom-cards-'));
const peer = await startSillyTavern(folder);
try {
  const [firstMs, ...later] = await peer.open(writeCards(scratch, CARDS), 4);
  console.log(JSON.stringify({ cards: CARDS, firstMs, openMs: median(later) }));
} finally {
  await peer.close();
  rmSync(scratch, { recursive: true, force: true });
}
