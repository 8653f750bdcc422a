// A map drawn from rows: the places found, and the ways between them.
import { isTable, own, type Json } from '$lib/base/json';
import { findRow, rowsOf } from '../expression/rows';
import { fieldsIn, rowsIn, type Part, type Sight } from './parts';

interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are in percent. */
export interface Spot extends Point {
  row: Part;
  /** If not, an exit leads to it and no more is known. */
  isFound: boolean;
}

export interface Chart {
  spots: Spot[];
  ways: [Spot, Spot][];
  columns: number;
  lines: number;
}

const FOUND = ['found', 'visited', 'seen'];
const WIDEST_GRID = 30;
const FREE_SQUARES = 5;
const MOST_SPOTS = 200;
const COMPASS: Record<string, [number, number]> = {
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  north: [0, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  northeast: [1, -1],
  northwest: [-1, -1],
};

const fieldOf = ({ value }: Part, key: string): Json | undefined =>
  isTable(value) ? own(value, key) : undefined;

/** What is true of a place that has been found, if its rows have a field for that. */
export function foundCondition(rows: Part): string | undefined {
  const has = (key: string): boolean =>
    rowsOf(rows.value).some(({ value }) => isTable(value) && Object.hasOwn(value, key));
  const mark = FOUND.find(has);
  return mark && `it.${mark}`;
}

/** How many squares a map is across or down. Coordinates far apart are percents, and no grid. */
function squares(values: number[]): number {
  const span = Math.max(...values) - Math.min(...values);
  return span > WIDEST_GRID
    ? Math.min(new Set(values).size, FREE_SQUARES)
    : Math.max(0, Math.round(span) + 1);
}

/** Exits are a list of places, or a table of them by direction. */
function exitsOf(rows: Part, byId: Map<string, Part>, row: Part): [direction: string, to: Part][] {
  return rowsOf(fieldOf(row, 'exits')).flatMap(({ id, value }) => {
    const found = findRow(rows.value, typeof value === 'string' ? value : id);
    const to = found && byId.get(found.id);
    return to ? [[id.toLowerCase().replace(/[\s_-]/g, ''), to] as [string, Part]] : [];
  });
}

/** Puts each place on the free square nearest to the one that leads to it. All count, so that none moves as more are found. */
function layOut(all: Part[], exits: (row: Part) => [string, Part][]): Map<Part, Point> {
  const points = new Map<Part, Point>();
  const taken = new Set<string>();
  const put = (row: Part, from: Point, direction = ''): void => {
    const usual = own(COMPASS, direction);
    for (let far = 1; !points.has(row); far++) {
      const free = [...(usual ? [usual] : []), ...Object.values(COMPASS)]
        .map(([x, y]) => ({ x: from.x + x * far, y: from.y + y * far }))
        .find(({ x, y }) => !taken.has(`${x} ${y}`));
      if (!free) continue;
      points.set(row, free);
      taken.add(`${free.x} ${free.y}`);
    }
  };
  for (const first of all) {
    if (points.has(first)) continue;
    put(first, [...points.values()].at(-1) ?? { x: 0, y: 0 });
    const reached = new Set([first]);
    for (const row of reached)
      for (const [direction, to] of exits(row)) {
        if (!points.has(to)) reached.add(to);
        put(to, points.get(row) ?? { x: 0, y: 0 }, direction);
      }
  }
  return points;
}

function stretch(values: number[]): (value: number) => number {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value) => (high > low ? (100 * (value - low)) / (high - low) : 50);
}

/** Over a picture, `x` and `y` are percents as given. Else they are any grid, and the map fits what is found. */
export function chartOf(
  sight: Sight,
  rows: Part,
  here: Json,
  options: { show?: string; isOverPicture?: boolean },
): Chart {
  const all = rowsIn(sight, rows, 'true').slice(0, MOST_SPOTS);
  const byId = new Map(all.map((row) => [row.id, row]));
  const shown = new Set(
    rowsIn(sight, rows, options.show ?? foundCondition(rows)).map(({ id }) => id),
  );
  shown.add(findRow(rows.value, String(here))?.id ?? '');
  const exits = (row: Part): [string, Part][] => exitsOf(rows, byId, row);
  const given = new Map(
    all.map((row) => [row, { x: Number(fieldOf(row, 'x')), y: Number(fieldOf(row, 'y')) }]),
  );
  const isPlaced =
    [...given.values()].every(({ x, y }) => Number.isFinite(x + y)) &&
    [...given.values()].some(({ x, y }) => x || y);
  const points = isPlaced ? given : layOut(all, exits);

  const found = all.filter(({ id }) => shown.has(id));
  const pairs = found.flatMap((row) =>
    exits(row)
      .filter(([, to]) => shown.has(to.id) || fieldsIn(sight, row, ['exits']).length > 0)
      .map(([, to]) => [row, to] as const),
  );
  const drawn = [...new Set([...found, ...pairs.flat()])].map((row) => ({
    row,
    x: 0,
    y: 0,
    ...points.get(row),
  }));
  const [xs, ys] = [drawn.map(({ x }) => x), drawn.map(({ y }) => y)];
  const [across, down] =
    isPlaced && options.isOverPicture ? [Number, Number] : [stretch(xs), stretch(ys)];
  const spots = new Map(
    drawn.map(({ row, x, y }) => [
      row,
      { row, x: across(x), y: down(y), isFound: shown.has(row.id) },
    ]),
  );
  return {
    spots: [...spots.values()],
    ways: pairs.map((pair) => pair.map((row) => spots.get(row)) as [Spot, Spot]),
    columns: squares(xs),
    lines: squares(ys),
  };
}
