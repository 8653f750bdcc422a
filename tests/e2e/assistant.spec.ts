import { expect, test, type App } from '../support/app';
import { pause } from '../support/mock-model';
import { screenOf } from './world-code/support';

const REQUEST =
  'Create a survival horror world with health, sanity and hunger. The player is trapped in an abandoned hospital. Sanity drops when they see disturbing things. At zero sanity, the AI should describe hallucinations.';

const put = (kind: string, id: string, value: unknown) => ({ tool: 'put', kind, id, value });
const answer = (say: string, ...calls: object[]) => JSON.stringify({ say, calls });
const meter = (start: number, behaviorRules: string) => ({
  type: 'number',
  start,
  min: 0,
  max: 100,
  behaviorRules,
});

const HOSPITAL = answer(
  'I made **Saint Brannock’s**: three meters, hunger that grows each turn, and hallucinations at zero sanity.',
  put('world', '', { name: 'Saint Brannock’s', description: 'The doors locked behind you.' }),
  put('opening', 'ward', {
    name: 'The ward',
    text: 'You wake on a gurney. The ward door is chained.',
  }),
  put('entry', 'narrator', {
    name: 'Narrator',
    text: 'The player is trapped in an abandoned hospital.',
  }),
  put('entry', 'visions', {
    name: 'Hallucinations',
    if: 'santy <= 0',
    text: 'Describe hallucinations as if real.',
  }),
  put('variable', 'health', meter(100, 'A cut is -10, a fall -25.')),
  put('variable', 'sanity', meter(40, 'A disturbing sight is -10, a horror -40.')),
  put('variable', 'hunger', meter(0, 'A meal is -30. The engine adds 5 each turn.')),
  put('behavior', 'starve', {
    name: 'Hunger grows',
    when: 'turn',
    then: [{ change: 'hunger: +5' }],
  }),
  put('widget', 'sanity', { type: 'bar', variable: 'sanity' }),
  put('test', 'A horror breaks the mind', {
    steps: [{ say: 'I look', reply: 'No. [sanity: -40]', expect: 'sanity == 0 and hunger == 5' }],
  }),
);
const MONITOR = `export default function Monitor() {
  const { variables } = useStory();
  return (
    <div className="flex h-full flex-col">
      <p className="bg-black p-3 font-mono text-green-300">Brain activity {variables.sanity}%</b>
      <div className="min-h-0 flex-1"><Chat /></div>
    </div>
  );
}`;
const SMALL = { taleloom: 1, name: 'Ward', entries: [{ name: 'Narrator', text: 'Cold prose.' }] };

async function openStudio(app: App, world: object) {
  const { page } = app;
  // Settings made for prose, which the assistant must leave out.
  const prose = { replyLimit: 200, sampling: { temperature: 1.4 } };
  await app.seed({
    connections: [
      { id: 'mock', provider: 'custom', name: 'Mock', url: app.model.url, model: 'mock', ...prose },
    ],
  });
  const id = await app.addWorld(world);
  await app.go(`#/studio/${id}`);
  await page.getByRole('button', { name: 'Ask the assistant' }).click();
  return {
    review: page.getByRole('region', { name: 'Proposed changes' }),
    outline: page.getByRole('navigation', { name: 'Outline' }),
    title: page.getByRole('heading', { level: 1 }),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    async ask(request: string) {
      await page.getByRole('textbox', { name: 'Your request' }).fill(request);
      await page.getByRole('button', { name: 'Ask', exact: true }).click();
    },
  };
}

test('a description becomes a playable world, and then gets an interface', async ({
  app,
  page,
  model,
}) => {
  const { review, title, button, ask } = await openStudio(app, {
    taleloom: 1,
    name: 'New world',
  });
  await expect(page.getByText('Describe a game, or ask for a change')).toBeVisible();
  await app.look('assistant-empty');

  model.will(
    HOSPITAL,
    answer('I made **Saint Brannock’s**, and fixed a misspelt name.', {
      ...{ tool: 'update', kind: 'entry', id: 'visions' },
      value: { if: 'sanity <= 0' },
    }),
  );
  await ask(REQUEST);
  await expect(review).toContainText('No problem found. 1 test passed.');
  expect(model.requests).toHaveLength(2);
  expect(model.requests[0]).toMatchObject({ max_tokens: 8192 });
  expect(model.requests[0]).not.toHaveProperty('temperature');
  await expect(page.getByText('2 calls')).toBeVisible();
  expect(model.requests[0]?.messages.at(-1)?.content).toContain(REQUEST);
  expect(model.requests[1]?.messages.at(-1)?.content).toMatch(
    /error, entry "Hallucinations".*santy/,
  );
  await expect(page.getByRole('list', { name: 'Progress' })).toContainText('(repair 1 of 3)');
  await expect(title).toHaveText('New world');

  await review.getByText('Hallucinations').click();
  await expect(review).toContainText('sanity <= 0');
  await review.getByText('Hunger grows').click();
  await expect(review).toContainText(/Every turn ends.*Change a variable · hunger: \+5/);
  await app.look('assistant-review');
  const hunger = review.getByRole('checkbox', { name: 'Add variable Hunger' });
  await hunger.uncheck();
  await expect(review).toContainText(/Still wrong.*Hunger grows/);
  await expect(button('Accept 9 of 10')).toBeEnabled();
  await app.look('assistant-wrong');
  await hunger.check();
  await button('Accept all').click();
  await expect(title).toHaveText('Saint Brannock’s');
  await button('Undo: Accept the assistant’s changes').click();
  await expect(title).toHaveText('New world');
  await expect(button('Nothing to undo')).toBeDisabled();
  await button(/^Redo/).click();

  model.will(
    answer('A ward monitor.', put('file', 'index.tsx', MONITOR.replace('</b>', '</p'))),
    answer('A ward monitor.', {
      tool: 'replace',
      kind: 'file',
      id: 'index.tsx',
      find: '%</p',
      with: '%</p>',
    }),
  );
  await ask('give me an interface that fits my world');
  await expect(review).toContainText('No problem found.');
  expect(model.requests[3]?.messages.at(-1)?.content).toMatch(/error, file "index.tsx", line \d/);
  await expect(review.getByRole('checkbox')).toHaveAccessibleName('Add code index.tsx');
  await button('Accept all').click();

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\//);
  const frame = screenOf(page);
  const say = async (said: string, reply: string) => {
    model.will(reply);
    await frame.getByRole('textbox', { name: 'Your move' }).fill(said);
    await frame.getByRole('button', { name: 'Send' }).click();
  };
  await expect(frame.getByText('You wake on a gurney.')).toBeVisible();
  await say('I lift the sheet', 'It has your face. [sanity: -40]');
  await expect(frame.getByText('Brain activity 0%')).toBeVisible();
  expect(model.lastPrompt).not.toContain('Describe hallucinations');
  await say('I run', 'The walls breathe.');
  await expect(frame.getByText('The walls breathe.')).toBeVisible();
  expect(model.lastPrompt).toContain('Describe hallucinations as if real.');
});

test('bad answers and Stop change nothing, and a waiting change spares a newer edit', async ({
  app,
  page,
  model,
}) => {
  const { review, button, ask } = await openStudio(app, SMALL);
  const wipe = answer('Gone.', { tool: 'delete', kind: 'entry', id: 'narrator' });
  const log = page.getByRole('log', { name: 'Conversation' });

  model.fallback = () => wipe.slice(0, -2);
  await ask('Tidy up');
  await expect(log.getByRole('alert')).toContainText('stopped before its end');
  await expect(log).toContainText('Your world is as it was.');
  expect(model.requests).toHaveLength(4);
  await app.look('assistant-failed');

  model.will([wipe, pause().paused]);
  await button('Try again').click();
  await expect(log).toContainText(`${wipe.length} characters`);
  await button('Stop').click();
  await expect(log.getByRole('alert').last()).toContainText('You stopped it.');
  await expect(review).toHaveCount(0);
  await expect(button('Nothing to undo')).toBeDisabled();

  model.will(
    answer('Renamed. ![x](https://example.invalid/x.png)', put('world', '', { name: 'Theirs' })),
  );
  await ask('Rename it');
  await expect(review.getByRole('checkbox')).toBeChecked();
  await expect(log).toContainText('Renamed.');
  await expect(log.locator('img')).toHaveCount(0);
  await page.getByRole('link', { name: 'Leave Studio' }).click();
  await expect(log).toHaveCount(0);
  await page.goBack();
  await button('Ask the assistant').click();
  await expect(button('Accept all')).toBeEnabled();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Mine');
  await expect(review).toContainText('You have edited this since.');
  await expect(button('Accept 0 of 1')).toBeDisabled();
  await button('Discard').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mine');
});

test('the World Spec goes out to a chat, and its world comes back', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { review, outline, title, button } = await openStudio(app, SMALL);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  async function paste(yaml: string) {
    await page.getByLabel('The chat’s answer').fill(`Sure!\n\n\`\`\`yaml\n${yaml}\n\`\`\`\nEnjoy.`);
    await button('Review the changes').click();
  }
  await outline.getByRole('button', { name: 'World Spec' }).click();
  await button('Copy the World Spec').click();
  await expect.poll(copied).toMatch(/^# The Taleloom World Spec.*## Every field/s);
  const download = page.waitForEvent('download');
  await button('Download the JSON Schema').click();
  expect((await download).suggestedFilename()).toBe('taleloom.schema.json');

  await paste('taleloom: 1\nname: Crypt\nentrys: []');
  await expect(page.getByRole('alert').filter({ hasText: 'Unknown key "entrys"' })).toBeVisible();
  await button('Copy these problems').click();
  await expect.poll(copied).toContain('line 3');

  await paste(
    'taleloom: 1\nname: Crypt\nentries:\n  - { name: Dark, if: torch == 0, text: It is dark. }',
  );
  await expect(review).toContainText(/Still wrong.*torch/);
  await app.look('spec-tools');
  await review.getByRole('checkbox', { name: 'Remove entry Narrator' }).uncheck();
  await button('Accept 2 of 3').click();
  await expect(title).toHaveText('Crypt');
  await button('Copy this world').click();
  await expect.poll(copied).toMatch(/Cold prose.*It is dark/s);
  await button('Copy the problems as a prompt').click();
  await expect.poll(copied).toMatch(/entry "Dark".*torch/);
});
