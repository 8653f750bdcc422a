import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/app';
import { svg } from '../../support/media';
import { pause } from '../../support/mock-model';
import { screenOf, toastsOf, typeOver, worldWith } from './support';

const FONT = 'node_modules/@fontsource-variable/literata/files/literata-latin-wght-normal.woff2';
const entries = ['rain', 'duel', 'grim', 'easy', 'hard'].map((slot) => ({
  name: slot,
  slot,
  text: `Lore:${slot}`,
}));

test('a screen of several files plays through Chat @firefox', async ({
  app,
  page,
  model,
  browserName,
}) => {
  const files = {
    'index.tsx': `
      import { useState } from 'react';
      import Purse, { label } from './parts/Purse';
      import * as words from './words.ts';
      export default function Root() {
        const [isSplit, setSplit] = useState<boolean>(false);
        const { setComposerDraft } = useStory();
        const fontFamily = useAssetFont('assets/title.woff2', { family: 'Title', fallback: 'cursive' });
        const head = (
          <header className="flex items-center gap-4 border-b p-[13px]">
            <h2 style={{ fontFamily }} className="grow">{label}</h2>
            <Purse />
            <button onClick={() => setComposerDraft(words.hint)}>Hint</button>
            <button onClick={() => setSplit(true)}>Split</button>
          </header>
        );
        return isSplit ? <><MessageInput /><MessageList /></> : <ChatCanvas>{head}</ChatCanvas>;
      }`,
    'parts/Purse.tsx': `
      export const label = 'The gate';
      export default () => (
        <p className="flex gap-1 text-primary"><Icons.Coins aria-hidden />{useStory().variables.gold} coins</p>
      );`,
    'words.ts': `export const hint: string = 'I search.';`,
  };
  const behaviors = [{ name: 'Show', when: 'turn', then: [{ picture: 'gate' }] }];
  const pictures = [{ id: 'gate', file: 'assets/gate.svg', caption: 'A gate' }];
  await app.play(worldWith(files, { pictures, behaviors }), {
    'assets/title.woff2': readFileSync(FONT),
    'assets/gate.svg': svg(240, 90, '<rect width="240" height="90" fill="teal" />'),
  });
  const screen = screenOf(page);
  const story = screen.getByRole('region', { name: 'Story' });
  const press = (name: string) => screen.getByRole('button', { name, exact: true }).last().click();
  const purse = screen.locator('header p');

  await expect(story.locator('strong')).toHaveText('gate');
  await expect(screen.locator('header')).toHaveCSS('padding-top', '13px');
  await expect(purse).toHaveCSS('color', 'rgb(201, 162, 94)');
  await expect(purse.locator('svg.lucide-coins')).toBeVisible();
  await expect(screen.getByRole('heading')).toHaveCSS('font-family', /^"?Title"?, cursive/);
  await expect
    .poll(() => story.evaluate(() => [...document.fonts].map(({ family }) => family).join()))
    .toContain('Title');

  await press('Next opening');
  await expect(story).toContainText('Another dawn.');
  await press('Hint');
  await expect(screen.getByLabel('Your move')).toHaveValue('I search.');
  expect(model.requests).toEqual([]);
  model.will('A coin glints. [gold: +5]', 'Only dust.');
  await press('Send');
  await expect(story).toContainText('Coins 10 → 15');
  await expect(purse).toHaveText('15 coins');
  await expect(screen.getByLabel('Your move')).toHaveValue('');
  // Firefox reports axe's message to a sandboxed frame as an error.
  if (browserName === 'chromium') await app.look('code-chat');
  await expect(story.getByRole('img', { name: 'A gate' })).toHaveJSProperty('naturalWidth', 240);
  await press('Regenerate');
  await expect(story).toContainText('Only dust.');
  await expect(purse).toHaveText('10 coins');
  await press('Previous reply');
  await expect(purse).toHaveText('15 coins');
  await press('Edit');
  await typeOver(screen.getByLabel('Message'), 'A coin winks.');
  await press('Save');
  await expect(story.getByRole('article').last()).toContainText('A coin winks.');
  await press('Edit your words');
  await typeOver(screen.getByLabel('Message'), 'I rummage.');
  await press('Save');
  await expect(story.getByRole('article').nth(1)).toHaveText('I rummage.');
  await press('Undo');
  await expect(story.getByRole('article').nth(1)).toHaveText('I search.');
  await press('Undo');
  await expect(story.getByRole('article').last()).toContainText('A coin glints.');
  await press('Undo');
  await expect(purse).toHaveText('10 coins');

  await press('Split');
  model.will('In two halves.');
  await typeOver(screen.getByLabel('Your move'), 'I go on.');
  await screen.getByLabel('Your move').press('Enter');
  await expect(story).toContainText('In two halves.');
  await typeOver(screen.getByLabel('Your move'), '/rules clear');
  await press('Send');
  await expect(toastsOf(page)).toContainText('Run the command /rules clear?');
  // Firefox reports the picture's first try, made before its file has come over the port.
  app.errors = app.errors.filter(
    (error) => !/^Content-Security-Policy.*assets\/gate\.svg/.test(error),
  );
});

test('a message renderer draws both speakers in one frame, and the lore controls switch entries', async ({
  app,
  page,
  model,
}) => {
  const code = `
    export default function Bubble(props) {
      const { content, contentHtml, rawContent, role, messageIndex, isStreaming } = props;
      const { variables, stateSnapshot, renderMarkdown } = props;
      const [born] = React.useState(isStreaming ? 'live' : 'saved');
      const [isWet, setWet] = React.useState(true);
      const [open, setOpen] = React.useState();
      if (messageIndex > 0) {
        const facts = [messageIndex, role, born, isStreaming, rawContent, variables.gold, stateSnapshot?.gold];
        return <p data-same={contentHtml === renderMarkdown(content)}>{facts.join('|')}</p>;
      }
      return (
        <LorePanel title="Options">
          {isWet && <LoreSlot id="rain" />}
          <button onClick={() => setWet(false)}>Dry off</button>
          <LoreButton slotId="duel" label="Duel" />
          <LoreSwitch slotId="grim" onLabel="Grim" offLabel="Gentle" />
          <LoreGroup slots={[{ id: 'easy', label: 'Easy' }, { id: 'hard', label: 'Hard' }]} />
          <i>Duel is {variables.__lore_duel ? 'on' : 'off'}</i>
          <ModelTrigger onClick={() => setOpen('model')} />
          <ModelPickerModal open={open === 'model'} onClose={setOpen} />
          <button onClick={() => setOpen('memory')}>Memory</button>
          <SessionMemoryModal open={open === 'memory'} onClose={setOpen} />
        </LorePanel>
      );
    }`;
  await app.play(
    worldWith('', { entries, ui: { surface: 'message', files: { 'index.tsx': code } } }),
  );
  const screen = screenOf(page);
  const options = screen.getByRole('region', { name: 'Options' });
  const sent = () => model.lastPrompt.match(/(?<=Lore:)\w+/g)?.sort();
  async function choose(name: string) {
    await options.getByRole('button', { name }).click();
    await expect(options.getByRole('button', { name, pressed: true })).toBeVisible();
  }

  await choose('Duel');
  await choose('Easy');
  await expect(options).toContainText('Duel is on');
  const { paused, resume } = pause();
  model.will(['Steel', paused, ' rings. [gold: +1]']);
  await app.type('En garde.');
  const rows = screen.locator('[data-same=true]');
  await expect(rows).toHaveText([
    '1|user|saved|false|En garde.|10|10',
    '2|assistant|live|true|Steel|10|',
  ]);
  resume();
  await expect(rows.last()).toHaveText('2|assistant|live|false|Steel rings. [gold: +1]|11|11');
  expect(sent()).toEqual(['duel', 'easy', 'rain']);
  expect(page.frames()).toHaveLength(3);

  await options.getByRole('button', { name: 'Dry off' }).click();
  await choose('Hard');
  await options.getByRole('switch', { name: 'Gentle' }).click();
  await expect(options.getByRole('switch', { name: 'Grim' })).toBeChecked();
  await app.say('Again.', 'So. [gold: +1]');
  expect(sent()).toEqual(['duel', 'grim', 'hard']);
  await expect(rows.nth(1)).toContainText('|12|11');
  await app.look('code-lore');

  await screen.getByRole('button', { name: 'Branch from here' }).last().click();
  await expect(options.getByRole('button', { name: 'Easy', pressed: true })).toBeVisible();
  await options.getByRole('button', { name: 'Memory' }).click();
  await expect(page.getByRole('tab', { name: 'Story', selected: true })).toBeVisible();
  await options.getByRole('button', { name: 'Model' }).click();
  await expect(page.getByRole('dialog')).toContainText('model');
});

test('a script cannot drag the player back down a list', async ({ app, page }) => {
  const code = `export default () => (
    <div id="log" style={{ height: 200, overflow: 'auto' }}><p style={{ height: 2000 }}>Long</p><hr /></div>
  );`;
  await app.play(worldWith(code));
  const log = screenOf(page).locator('#log');
  const follow = () =>
    log.evaluate((element) => {
      element.scrollTop = 9999;
      element.scrollTo(0, 9999);
      element.lastElementChild?.scrollIntoView();
      return element.scrollTop > 1700;
    });
  expect(await follow()).toBe(true);
  await log.hover();
  await page.mouse.wheel(0, -2000);
  await expect(log).toHaveJSProperty('scrollTop', 0);
  expect(await follow()).toBe(false);
  await log.click();
  expect(await follow()).toBe(true);
});
