import { expect, test } from 'vitest';
import { previewOf } from './preview';

test.each([
  ['*She laughs* <b>softly</b>.', 'She laughs softly.'],
  ['<scene>{"time": "06:17", "at": {"x": 1}}</scene>\nRed lights sweep.', 'Red lights sweep.'],
  ['<FORM>{}</FORM>[PEEP:Sarah] A knock.', 'A knock.'],
  ['A sign says {closed} [sic].', 'A sign says {closed} [sic].'],
])('the preview of %j is its prose', (text, preview) => {
  expect(previewOf([{ text }])).toBe(preview);
});
