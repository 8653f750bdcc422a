import { expect, it } from 'vitest';
import { changeVariable } from '$lib/authoring/edit/variables';
import type { Field } from '$lib/engine/world/types';
import {
  newField,
  reshape,
  settingsOfShape,
  offeredTypeOf,
  SHAPES,
  withFormula,
  type OfferedType,
} from './shapes';

const FIELDS: Field[] = [
  { type: 'number', start: 4, min: 1, max: 'level * 2', maxFall: 3, spent: true, model: 'read' },
  { type: 'string', start: 'hall', options: ['hall', 'crypt'], model: 'read' },
  { type: 'json', start: ['rope'], unique: true, model: 'read' },
  { type: 'json', fields: { hp: { type: 'number' } }, start: { hp: 3 }, model: 'read' },
  {
    type: 'json',
    rows: { hp: { type: 'number' } },
    start: { rat: { hp: 3 } },
    show: 'it.hp > 0',
    model: 'read',
  },
];

it.each(FIELDS)('gives back every setting after a change of type and back (%#)', (field) => {
  for (const shape of Object.keys(SHAPES) as OfferedType[]) {
    const other = reshape(field, shape);
    expect(offeredTypeOf(other)).toBe(shape);
    expect(reshape(other, offeredTypeOf(field), settingsOfShape(field))).toEqual(field);
  }
});

it('finds the fields of a plain table that becomes rows', () => {
  const start = { rat: { name: 'Rat', hp: 3, awake: true } };
  expect(reshape({ type: 'json', start }, 'rows')).toEqual({
    type: 'json',
    start,
    rows: { hp: { type: 'number' }, awake: { type: 'boolean' } },
  });
});

it('frees a formula of the range that a new Number starts with, and of no other', () => {
  const given = (field: Field) => changeVariable(field, withFormula(field, 'gold * 10'));
  expect(given(newField('number'))).toEqual({ type: 'number', start: 0, formula: 'gold * 10' });
  expect(given({ type: 'number', min: 0, max: 20 })).toMatchObject({ min: 0, max: 20 });
});
