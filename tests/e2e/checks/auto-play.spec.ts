import { expect, test } from '../../support/app';
import { pause } from '../../support/mock-model';
import { LIGHTHOUSE, openStudio } from './support';

const FURNACE = `
taleloom: 1
name: The Furnace
openings: [{ text: The night shift is yours. }]
variables:
  heat: { type: number, start: 0, min: 0, max: 100, model: read }
  coal: { type: number, start: 3, min: 0, max: 12, model: read }
  nerve: { type: number, start: 60, min: 0, max: 100, maxFall: 15, maxRise: 5, behaviorRules: A scare is -10. }
behaviors:
  - { name: Stoke, when: { action: stoke }, then: [change: 'heat: +10'] }
  - { name: Vent, when: { becomes: heat >= 50 }, then: [change: 'heat: set 0'] }
  - { name: Meltdown, when: { becomes: heat >= 80 }, then: [end: Slag] }
  - { name: Burn, when: turn, if: coal > 0, then: [change: 'coal: -1'] }
  - { name: Flight, when: { becomes: nerve == 0 }, then: [end: Out the door] }
`;

test('auto-play with no model finds a behavior that can never fire', async ({ app, page }) => {
  const { editor, beside, open } = await openStudio(app, FURNACE);
  const findings = editor.getByRole('region', { name: 'Findings' });
  await open('Auto-play');
  await expect(editor).toContainText('does not predict a narrator');

  await editor.getByRole('textbox', { name: 'Runs' }).fill('100000');
  await editor.getByRole('button', { name: 'Start auto-play' }).click();
  await expect(editor).toContainText(/[1-9][\d,]* of 100,000 runs/);
  await page.keyboard.press('Enter');
  await expect(findings).toContainText(/turns in [\d,]+ runs?/);

  await editor.getByRole('textbox', { name: 'Runs' }).fill('100');
  await editor.getByRole('button', { name: 'Start auto-play' }).click();
  await expect(findings).toContainText('turns in 100 runs', { timeout: 90_000 });
  await expect(findings.getByRole('heading', { level: 4 })).toHaveText([
    '“Meltdown” never fired',
    'Coal hit its lowest within 5 turns',
  ]);
  await expect(findings).toContainText('Heat stayed between 0 and 50');
  await expect(editor.getByRole('region', { name: 'Endings' })).toContainText(
    /Out the door\s+\d+% of runs/,
  );
  await app.look('auto-play');
  await editor.getByRole('img', { name: /^Coal by turn: 3, 2, 1, 0/ }).scrollIntoViewIfNeeded();
  await app.look('auto-play-charts');

  await findings.getByRole('button', { name: 'Save as test' }).last().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  await expect(editor).toContainText('1 of 1 test passing');
  await expect(editor.getByLabel('Expect').last()).toHaveValue(/coal == 0/);

  await open('Auto-play');
  await findings.getByRole('button', { name: 'Ask the assistant' }).first().click();
  await expect(beside.getByRole('textbox')).toHaveValue(
    /“Meltdown” never fired.*between 0 and 50/s,
  );
  expect(app.model.requests).toEqual([]);
});

test('auto-play with a model gives an estimate first, and can be stopped', async ({ app }) => {
  const models = [{ id: 'mock', prices: { input: 3e-6, output: 15e-6 } }];
  await app.seed({
    connections: [
      { id: 'mock', provider: 'custom', name: 'Mock', url: app.model.url, model: 'mock', models },
    ],
  });
  const { editor, open } = await openStudio(app, LIGHTHOUSE);
  await open('Auto-play');
  await editor.getByRole('radio', { name: 'With a model' }).check();
  await editor.getByRole('combobox', { name: 'Style' }).selectOption('With a goal');
  await expect(editor.getByRole('button', { name: 'Start auto-play' })).toBeDisabled();
  await editor.getByRole('textbox', { name: 'Goal' }).fill('Reach the lamp room');
  await expect(editor).toContainText(/Estimate: \$0\.\d+\.\s+20 calls/);
  expect(app.model.requests).toEqual([]);

  const fall = 'You fall. [health: -45] [oil: +0]';
  app.model.will('I climb the rail.', fall, 'I climb it again.', fall, [pause().paused]);
  await editor.getByRole('button', { name: 'Start auto-play' }).click();
  await expect(editor).toContainText('2 of 10 turns');
  await expect(editor).toContainText('I climb it again.');
  await expect.poll(() => app.model.requests.length).toBe(5);
  expect(app.model.lastPrompt).toContain('Reach the lamp room');
  await app.look('auto-play-model');
  await editor.getByRole('button', { name: 'Stop' }).click();

  const findings = editor.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('Health was often capped');
  await expect(findings).toContainText('Directives for Oil were often refused');
  await expect(findings).toContainText('“The log” was never sent');
  await expect(editor.getByRole('img', { name: 'Health by turn: 100, 70, 40' })).toBeVisible();
  expect(app.model.requests).toHaveLength(5);
});
