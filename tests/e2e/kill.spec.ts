import { killAtRandom } from '../kill/kill';
import { expect, test } from '../support/app';

// Play has kills of its own in nothing-lost.spec.ts, and `npm run test:kill` runs hundreds of every kind.
test('a browser killed in an import, a restore or an upgrade leaves a whole library', async ({
  site,
  model,
}, { outputDir }) => {
  test.skip(process.platform !== 'linux', 'It finds the browser’s process through /proc.');
  test.slow();
  const scenes = ['import', 'restore', 'upgrade'];
  const outcomes = await killAtRandom({ site, model, scratch: outputDir }, 3, 'whole', scenes);
  expect(outcomes.map((outcome) => outcome.split(':')[0])).toEqual(scenes);
});
