import { CHRONICLER } from '../../src/lib/engine/memory/summary-prompts';
import { expect, test } from '../support/app';
import { dumpDatabase } from '../support/database';

const MANOR = `
taleloom: 1
name: Hale House
openings: [{ text: "Rain on the kitchen skylight. The will has been missing since Tuesday." }]
cast:
  - { name: Ada, text: The cook., knows: The will is in the flour bin. }
  - { name: Ben, text: The gardener., knows: He saw a ladder at midnight. }
  - { name: Mrs Hale, text: The widow. }`;

const CHAPTER = `The visitor questioned the servants.
<codex>
person: Osk | ferryman, boatman
- 1 | errand | Osk rowed the solicitor over on Tuesday.
promise: Ada’s place | job, my word
- 1 | terms | You promised that Ada keeps her place.
</codex>`;

test('a cast answers in turn, keeps a whisper, and has a codex that the player corrects', async ({
  app,
  page,
  model,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const sent = () => JSON.stringify(model.requests.at(-1));
  const panel = page.getByRole('tabpanel');
  await app.play(MANOR);

  await press('Ada');
  await press('Whisper');
  await app.composer.fill('I am a detective.');
  await expect
    .poll(async () => (await dumpDatabase(page)).drafts[0]?.text)
    .toBe('I am a detective.');
  await page.reload();
  await expect(page.getByText('only Ada hears')).toBeVisible();
  await app.say(
    'I am a detective.',
    '“Then wipe your feet,” she says, and moves in front of the bin.',
  );
  expect(sent()).toContain('flour bin');
  await expect(app.story).toContainText('whispered to Ada');
  await app.look('cast-whisper');

  await press('Whisper');
  await press('Ben');
  model.will('“In bed,” says Ada.');
  model.will('“Potting shed,” says Ben, to his boots.');
  await app.type('Where were you both?');
  await expect(app.story).toContainText('Potting shed');
  expect(sent()).toMatch(/ladder.*In bed/);
  expect(sent()).not.toMatch(/detective|flour/);
  await page.getByRole('tab', { name: 'This turn' }).click();
  await expect(panel).toContainText(/Turn 2.*Withheld from Ben.*1 whisper/s);
  await app.look('cast-turn');

  await press('The cast');
  await page.getByRole('group', { name: 'Ben' }).getByRole('button', { name: 'Send away' }).click();
  await expect(page.getByRole('dialog')).toContainText('Sent away');
  await app.look('cast-dialog');
  await press('Close');
  await expect(page.getByRole('button', { name: 'Ben', exact: true })).toBeHidden();

  model.fallback = ({ messages }) =>
    messages[0].content === CHRONICLER && /detective/.test(messages[1].content)
      ? CHAPTER
      : 'They talked.';
  await app.type('/codex');
  await press('Update now');
  const osk = page.getByRole('region', { name: 'Osk' });
  await expect(osk).toContainText(/Tuesday.*known to Ada/s);
  await app.choose('More for Osk', 'Correct');
  await osk.getByRole('textbox').fill('Osk rowed the solicitor over on Monday.');
  await press('Save');
  await press('Pin Osk');
  await expect(osk).toContainText(/Monday.*your words/s);
  await app.look('codex');
  await app.choose('More for Osk', 'Make it an entry');
  await expect(page.getByText('Osk is now an entry')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search the codex' }).fill('job');
  await expect(osk).toBeHidden();
  await press('Close');
  await app.say('And the ferryman?');
  expect(sent()).toMatch(/<story-lore>\\nOsk: [^<]*Monday.*<codex>.*Monday/);

  const studio = await page.context().newPage();
  await studio.goto(`${app.site.url}#/studio/hale-house`);
  const outline = studio.getByRole('navigation', { name: 'Outline' });
  await outline.getByRole('button', { name: /^Ada/ }).click();
  await studio.getByRole('textbox', { name: 'What they alone know' }).fill('It is in the oven.');
  await expect(async () => {
    await app.say('Ada, where is it now?');
    expect(sent()).toContain('in the oven');
  }).toPass();
  await studio.close();

  await app.go('#/studio/hale-house');
  await page.getByRole('button', { name: /^Ben/ }).click();
  await expect(page.getByRole('textbox', { name: 'What they alone know' })).toHaveValue(/ladder/);
  await app.look('cast-studio');
});
