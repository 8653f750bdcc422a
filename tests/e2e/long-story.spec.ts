import { CHRONICLER } from '../../src/lib/engine/memory/summary-prompts';
import { newStory } from '../../src/lib/engine/story/story';
import { emptyTrace } from '../../src/lib/engine/story/trace';
import { expect, test, type App } from '../support/app';
import { pause, type Answer, type ChatRequest } from '../support/mock-model';

const BURIAL = 'You bury the brass astrolabe under the third cairn, and Mara marks the spot.';
const FILLER =
  'The road winds on through wet heather, and the light fails early. A curlew calls twice from somewhere beyond the peat cuttings, then thinks better of it.';
const CHAPTER = 'The traveller crossed the moor with Mara, and hid something of value on the way.';

const isSummary = ({ messages }: ChatRequest) => messages[0]?.content === CHRONICLER;

/** Opens a stored story in a context that holds about thirty of its turns. */
async function openLongStory(app: App, turns: number) {
  const { url } = app.model;
  const opening = 'A moor, at dusk.';
  const worldId = await app.addWorld({ taleloom: 1, name: 'Moor', openings: [{ text: opening }] });
  const nodes = Array.from({ length: turns + 1 }, (_, turn) => {
    const text = turn === 5 ? BURIAL : `${FILLER} Milestone ${turn}.`;
    return {
      storyId: 'long',
      id: `n${turn}`,
      parent: turn ? `n${turn - 1}` : null,
      depth: turn,
      at: turn,
      input: turn ? { kind: 'reply', said: 'I walk on.', raw: text } : { kind: 'opening' },
      text: turn ? text : opening,
      patch: [{ path: ['turn'], value: turn }],
      ...(turn % 100 === 99 && {
        checkpoint: { root: 'n0', patch: [{ path: ['turn'], value: turn }] },
      }),
      trace: emptyTrace(),
    };
  });
  const story = { id: 'long', worldId, name: 'The crossing', seed: 1, head: `n${turns}` };
  await app.seed({
    connections: [
      { id: 'mock', provider: 'custom', name: 'Mock', url, model: 'mock', context: 4096 },
    ],
    stories: [newStory(story, Date.now())],
    nodes,
  });
  await app.go('#/play/long');
  await expect(app.story.getByText(`Milestone ${turns}.`)).toBeInViewport();
}

test('pins, summaries and recall reach the model, and This turn shows them', async ({
  app,
  page,
  model,
}) => {
  let chapter: Answer = { status: 400, message: 'The chronicler is away.' };
  model.fallback = (request) => (isSummary(request) ? chapter : 'The wind drops.');
  const lastTurn = () => JSON.stringify(model.requests.findLast((each) => !isSummary(each)));
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const panel = page.getByRole('tabpanel');
  const dialog = page.getByRole('dialog', { name: 'The story so far' });
  await openLongStory(app, 120);

  await app.type('/pin Mara is my sister.');
  await tab('Story');
  await page.getByRole('textbox', { name: 'Fact to pin' }).fill('I cannot swim.');
  await press('Pin');
  await expect(page.getByRole('list', { name: 'Pinned facts' })).toContainText(/Mara.*swim/s);
  await press('Remove I cannot swim.');

  await app.say('I rest.');
  expect(lastTurn()).toContain('Mara is my sister.');
  expect(lastTurn()).not.toMatch(/swim|astrolabe|story-so-far/);
  await expect(panel).toContainText('Summary failed');
  await app.look('memory-panel');
  await press('The story so far');
  await expect(dialog).toContainText('The chronicler is away.');

  chapter = CHAPTER;
  await press('Summarise now');
  await expect(dialog).not.toContainText(/to summarise|Writing|failed/);
  await expect(dialog).toContainText(CHAPTER);
  chapter = 'They slept badly.';
  await dialog.getByRole('button', { name: 'Redo' }).click();
  await expect(dialog).toContainText(`${CHAPTER} They slept badly.`);
  await dialog.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByRole('textbox').fill(`${CHAPTER} The ferryman is owed a coin.`);
  await press('Save');
  await expect(dialog).toContainText('edited by you');
  await app.look('summary');

  await page.reload();
  await app.say('I get up.');
  await app.say('Where did I leave the astrolabe?');
  expect(lastTurn()).toMatch(/Mara is my sister.*ferryman is owed a coin.*Turn 5.*third cairn/);
  await tab('This turn');
  await expect(panel).toContainText(/Repeats the last prompt\s*[7-9]\d%\s*Only the new turn/);
  await expect(panel).toContainText(/Summary\s*up to turn \d+/);
  await panel.getByText('Recalled passages').click();
  await expect(panel).toContainText(BURIAL);
  await app.look('memory-trace');

  await tab('Story');
  await app.type('/pin It is winter.');
  await app.say('And the astrolabe?');
  await tab('This turn');
  await expect(panel).toContainText('The repeat ended early because the pinned facts changed.');
  await press('Turn 5');
  await expect(app.story.getByText(BURIAL)).toBeInViewport();
});

test('a story that came from a file is summarised before its first move', async ({
  app,
  page,
  model,
}) => {
  model.fallback = (request) => (isSummary(request) ? CHAPTER : 'The wind drops.');
  await openLongStory(app, 120);
  await page.getByRole('tab', { name: 'Story' }).click();
  const open = page.getByRole('button', { name: 'The story so far' });
  await open.click();
  const dialog = page.getByRole('dialog', { name: 'The story so far' });
  await dialog.getByRole('button', { name: 'Summarise now' }).click();
  await expect(dialog).not.toContainText(/to summarise|Writing|failed/);
  await expect(dialog).toContainText(CHAPTER);

  // The panel is drawn afresh under the dialog, and its button still gets the focus back.
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('aside')).toHaveCount(width === 390 ? 0 : 1);
  }
  await page.keyboard.press('Escape');
  await expect(open).toBeFocused();
  await app.say('I rest.');
  expect(JSON.stringify(model.requests.findLast((each) => !isSummary(each)))).toContain(CHAPTER);
});

test('a button takes a press while the story is still scrolling', async ({ app, page }) => {
  await openLongStory(app, 30);
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  const takesPress = await undo.evaluate(async (button) => {
    const story = button.closest('[data-story]');
    story.scrollTop -= 5;
    await new Promise((resolve) => story.addEventListener('scroll', resolve, { once: true }));
    await new Promise(requestAnimationFrame);
    return getComputedStyle(button).pointerEvents;
  });
  expect(takesPress).toBe('auto');
});

test('a story of 5,000 turns draws a few, is searched, and keeps the reader’s place @firefox', async ({
  app,
  page,
  model,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Search the story' });
  const words = dialog.getByRole('searchbox');
  const latest = page.getByRole('button', { name: 'To the end' });
  await openLongStory(app, 5000);
  expect(await app.story.getByRole('article').count()).toBeLessThan(20);

  await app.choose('Story menu', 'Search the story');
  await expect(words).toBeFocused();
  await words.fill('curlew');
  await expect(dialog).toContainText('Found in 4,999 turns');
  await app.look('search');
  await words.fill('sextant');
  await expect(dialog).toContainText('No turn has all of those words');
  await words.fill('CAIRN mara');
  await dialog.getByRole('button', { name: /^Turn 5\b/ }).click();
  await expect(app.story.getByText(BURIAL)).toBeInViewport();
  await expect(app.story.locator(':focus')).toContainText(BURIAL);
  expect(await app.story.getByRole('article').count()).toBeLessThan(20);
  await app.look('found');
  await latest.click();
  await expect(app.story.getByText('Milestone 5000.')).toBeInViewport();

  const { paused, resume } = pause();
  model.will(['A light shows ahead. ', paused, `\n\n${FILLER}`.repeat(8), '\n\nIt is an inn.']);
  await app.type('I hurry.');
  await expect(app.story.getByText('A light shows ahead.')).toBeInViewport();
  await app.choose('Story menu', 'Search the story');
  await words.fill('2500');
  await words.press('Enter');
  await expect(app.story.getByText('Milestone 2500.')).toBeInViewport();
  resume();
  await expect(page.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
  await expect(app.story.getByText('Milestone 2500.')).toBeInViewport();
  await latest.click();
  await expect(app.story.getByText('It is an inn.')).toBeInViewport();
});

test('a long story shows its end first, and a send made at once recalls its start', async ({
  app,
  page,
  model,
}) => {
  // Summaries are the last thing read, so the story stays partial until their table is free.
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (tables, ...rest) {
      if (
        String(tables) === 'summaries' &&
        location.hash.includes('/play/') &&
        !('isFree' in window)
      ) {
        const table = transaction.call(this, 'summaries', 'readwrite').objectStore('summaries');
        const hold = () => 'isFree' in window || (table.count().onsuccess = hold);
        hold();
      }
      return transaction.call(this, tables, ...rest);
    };
  });
  await openLongStory(app, 600);
  await app.story.evaluate((story) => story.scrollTo(0, 0));
  await expect(app.story.getByText('Reading the earlier turns…').first()).toBeInViewport();
  await app.look('unread');
  await app.type('Where did I leave the astrolabe?');
  await expect(app.composer).toHaveValue('');
  await page.evaluate(() => Object.assign(window, { isFree: true }));
  await expect(app.story.getByText('Nothing stirs.')).toBeInViewport();
  expect(JSON.stringify(model.requests[0])).toMatch(/Milestone 600.*Turn 5.*third cairn/);
  await app.story.evaluate((story) => story.scrollTo(0, 0));
  await expect(app.story.getByText('A moor, at dusk.')).toBeInViewport();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await app.say('I dig.', 'The spade rings.');
  await expect(second.getByRole('region', { name: 'Story' })).toContainText('The spade rings.');
});
