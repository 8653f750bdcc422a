import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { playStep, scratchStory } from '$lib/authoring/tests/play-script';
import { offeredActions } from '../behaviors/actions';
import { backgroundAt, speakerOf } from './scenery';
import { barRange, whyHidden, widgetsAt } from './widgets';
import type { WidgetOf } from '../world/types';

const world = worldOf(`
openings: [{ text: Dusk. }]
variables:
  hp: { type: number, start: 50, min: 5, max: 60 }
  doom: { type: number, start: 9, player: hidden }
  folk: { type: json, start: { mara: { trust: 3 } } }
actions: [{ id: rest }]
behaviors:
  - { when: { action: go }, then: [{ change: "hp: -1" }] }
  - { when: { action: rest }, then: [{ change: "hp: +1" }] }
  - { when: { action: hush }, then: [{ switchOff: { variable: hp } }] }
widgets:
  - { type: bar, variable: hp }
  - { type: bar, variable: folk.mara.trust, max: doom + 1, place: top }
  - { type: value, variable: doom }
  - { type: picture, variable: doom, if: hp < 20 }
  - { type: buttons, place: composer, choices: [{ name: Go, action: go }, { name: Rest, action: rest }] }
backgrounds:
  - { id: day, file: a.png, default: true }
  - { id: blood, file: a.png, if: hp < 20 }
  - { id: old-mill, file: a.png }
portraits: [{ name: Mara Vane, file: mara.png, faces: { cross: cross.png } }]`);
const { widgets = [] } = world;

it('reads a variable or a path, and finds a bar’s range', async () => {
  const { state } = (await scratchStory(world)).snapshot;
  expect(widgetsAt(world, state, 'panel')).toMatchObject([{ label: 'Hp', value: 50 }]);
  expect(widgetsAt(world, state, 'top')).toMatchObject([{ label: 'Trust', value: 3 }]);
  expect(widgets.slice(0, 2).map((bar) => barRange(world, state, bar as WidgetOf<'bar'>))).toEqual([
    { min: 5, max: 60 },
    { min: 0, max: 10 },
  ]);
});

it('prints no secret or switched-off variable, though a picture may follow one', async () => {
  const session = await scratchStory(world);
  const reasons = () =>
    widgets.slice(0, 4).map((widget) => whyHidden(world, session.snapshot.state, widget));
  const secret = 'its variable is hidden from the player';
  expect(reasons()).toEqual([undefined, undefined, secret, 'its condition is false']);
  await playStep(session, { steps: [] }, { set: { hp: 10 } });
  await playStep(session, { steps: [] }, { action: 'hush' });
  expect(reasons()).toEqual(['its variable is switched off', undefined, secret, undefined]);
});

it('gives an action that a widget runs no second button, unless the world lists it', async () => {
  const { state } = (await scratchStory(world)).snapshot;
  expect(offeredActions(world, state).map(({ id }) => id)).toEqual(['rest', 'hush']);
});

it('takes the background from a cue, else a condition, else the default', async () => {
  const session = await scratchStory(world);
  const shown = [backgroundAt(world, session.snapshot.state)?.id];
  for (const cue of ['[hp: -40]', '[bg: Old Mill]', '[bg: attic]', '[bg: none]']) {
    await playStep(session, { steps: [] }, { say: 'On.', reply: `So. ${cue}` });
    shown.push(backgroundAt(world, session.snapshot.state)?.id);
  }
  expect(shown).toEqual(['day', 'blood', 'old-mill', 'old-mill', 'blood']);
});

it('finds a speaker’s portrait for a mood', () => {
  expect(speakerOf(world, { speaker: 'mara vane', face: 'Cross' })).toEqual({
    name: 'Mara Vane',
    file: 'cross.png',
  });
  expect(speakerOf(world, { speaker: 'Mara Vane', face: 'glad' })?.file).toBe('mara.png');
  expect(speakerOf(world, { speaker: 'Tom' })).toEqual({ name: 'Tom' });
  expect(speakerOf(world, {})).toBeUndefined();
});
