// Whatever the app writes, it reads: a world with 210 MB of media, and a story of 50,000 nodes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { digestDatabase, downloadTo, importFiles } from '../../support/library-steps';
import { press, untilText } from '../../support/library-steps';
import { noise } from '../../support/many-cards';
import { serveApp } from '../launch';
import { sizeMB, worldWithMedia } from './cards';
import { inTab } from './tab';

const MEDIA_MB = 210;
const NODES = Number(process.env.NODES ?? 50_000);
/** A node holds its reply twice, as written and as shown, so this makes one of about 4.5 kB. */
const REPLY_WORDS = 340;

function chatOf(nodes: number) {
  const words = 'the lamp burns low and rain finds every gap in an old roof while you wait'.split(
    ' ',
  );
  const prose = (seed: number, count: number) =>
    Array.from(
      noise(seed, count),
      (byte) => words[byte % words.length] + (byte % 7 ? '' : 'ing.'),
    ).join(' ');
  const replies = Array.from({ length: 997 }, (_, i) => prose(i, REPLY_WORDS * 1.3));
  const lines = Array.from({ length: nodes }, (_, i) => [
    ...(i ? [{ is_user: true, name: 'Kai', mes: `Move ${i}.` }] : []),
    { name: 'Ada', mes: `${i}. ${replies[i % replies.length]}` },
  ]);
  return lines.flatMap((pair) => pair.map((line) => JSON.stringify(line))).join('\n');
}

/** Of one table's records, without the ids that an import makes anew. */
async function contentsOf(page: Page, table: string) {
  const digests = await digestDatabase(page, ['worldId', 'storyId']);
  return Object.entries(digests).flatMap(([key, digest]) =>
    key.startsWith(`${table} `) ? digest : [],
  );
}

export async function benchLargeFiles(scratch: string) {
  const { url, stop } = await serveApp();

  /** Imports a file, exports it, and imports the export into an empty library. */
  async function roundTrip(
    name: string,
    content: Uint8Array | string,
    table: string,
    open: (page: Page) => Promise<void>,
  ) {
    const [given, made] = [join(scratch, name), join(scratch, `made-${name}.zip`)];
    writeFileSync(given, content);
    await inTab(`${given}-from`, url, ({ page }) => importFiles(page, [given]));
    const { before, ...exporting } = await inTab(
      `${given}-from`,
      url,
      async ({ page, measure }) => {
        const figures = await measure(() => open(page).then(() => untilText(page, 'Download')));
        await downloadTo(page, 'Download', made);
        return { ...figures, before: await contentsOf(page, table) };
      },
    );
    const { after, ...importing } = await inTab(`${given}-to`, url, async ({ page, measure }) => ({
      ...(await measure(() => importFiles(page, [made]))),
      after: await contentsOf(page, table),
    }));
    const isEqual = isDeepStrictEqual(before, after);
    return { [table]: before.length, fileMB: sizeMB(made), isEqual, exporting, importing };
  }

  try {
    const world = await roundTrip('world', worldWithMedia(MEDIA_MB), 'assets', async (page) => {
      await page.goto(`${url}#/world/choir`);
      await press(page, 'Export');
    });
    const story = await roundTrip('Night.jsonl', chatOf(NODES), 'nodes', async (page) => {
      await page.goto(`${url}#/world/ada`);
      await press(page, 'More for Night');
      await page.getByRole('listitem').getByRole('button', { name: 'Export' }).click();
    });
    const valid =
      world.isEqual && story.isEqual && world.assets === MEDIA_MB / 5 && story.nodes === NODES;
    return { valid, world, story };
  } finally {
    stop();
  }
}
