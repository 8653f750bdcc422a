import fc from 'fast-check';
import { expect, it } from 'vitest';
import { worldOf } from '../../../../../tests/support/engine';
import { excerptOf, MOST_BOXES } from './excerpt';
import { boxesOf, describeArrows } from './graph';
import { BOX, pictureOf } from './layout';

it('draws an arrow for each read, write, switch and event', () => {
  const boxes = boxesOf(
    worldOf(`
groups: [{ name: Night }]
entries: [{ name: Dark, if: light == 0, group: night, text: Black. }, { name: Voice, text: Spare. }]
variables: { oil: { type: number }, light: { type: number, formula: oil * 10 } }
behaviors:
  - { name: Burn, when: turn, if: oil > 0 and oil < 9, then: [change: "oil: -1", raise: lamp-low] }
  - { name: Dusk, when: { event: lamp* }, then: [switchOn: { group: night }] }
`),
  );
  expect([...boxes.values()].map((box) => `${box.name}: ${describeArrows(box)}`)).toEqual([
    'Oil: Read by Light, Burn. Written by Burn.',
    'Light: Reads Oil. Read by Dark.',
    'Burn: Reads Oil. Writes Oil. Raises an event for Dusk.',
    'Dusk: Switches Night. Hears an event from Burn.',
    'Dark: Reads Light. Switched by Night.',
    'Voice: ',
    'Night: Switched by Dusk. Switches Dark.',
  ]);
});

it('fits any world in a picture that holds its centre, with no box adrift or over another', () => {
  const links = fc.array(fc.tuple(fc.nat(30), fc.nat(30)), {
    minLength: 1,
    maxLength: 150,
    size: 'max',
  });
  fc.assert(
    fc.property(links, fc.nat(), (pairs, pick) => {
      const variables = Object.fromEntries(pairs.flat().map((n) => [`v${n}`, { type: 'number' }]));
      const behaviors = pairs.map(([read, written]) => ({
        when: 'turn',
        if: `v${read} > 0`,
        then: { change: `v${written}: +1` },
      }));
      const all = [
        ...boxesOf(
          worldOf(
            `variables: ${JSON.stringify(variables)}\nbehaviors: ${JSON.stringify(behaviors)}`,
          ),
        ).values(),
      ];
      const centre = all[pick % all.length];
      const excerpt = excerptOf(all, centre);
      expect(excerpt.boxes.length).toBeLessThanOrEqual(MOST_BOXES);
      expect(excerpt.boxes.some((box) => box === centre)).toBe(true);
      expect(excerpt.isWhole).toBe(all.length <= MOST_BOXES);
      const joined = new Set(excerpt.arrows.flatMap(({ from, to }) => [from.key, to.key]));
      expect(joined).toEqual(new Set(excerpt.boxes.map(({ key }) => key)));
      const { boxes } = pictureOf(excerpt);
      const overlaps = boxes.filter((a) =>
        boxes.some(
          (b) => a !== b && Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height,
        ),
      );
      expect(overlaps.length).toBe(0);
    }),
    { seed: 1, numRuns: 8 },
  );
});

it('draws an action, with what it pays and the behavior that follows it', () => {
  const boxes = boxesOf(
    worldOf(`
variables: { gold: { type: number } }
actions: [{ id: buy, require: [{ if: gold > 1 }], then: [change: 'gold: -2'] }]
behaviors: [{ name: Thanks, when: { action: buy } }]
`),
  );
  const buy = boxes.get('action:buy');
  expect(buy && describeArrows(buy)).toMatch(/^Reads Gold\..* Writes Gold\./);
  expect(boxes.get('behavior:thanks')?.arrows.map(({ from }) => from.key)).toEqual(['action:buy']);
});
