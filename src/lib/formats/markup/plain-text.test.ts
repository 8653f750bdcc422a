import { expect, it } from 'vitest';
import { plainText } from './plain-text';

it.each([
  ['**HP** <font color="red">3</font> < 4<!-- no --> <style>p { *a* }</style>', 'HP 3 < 4'],
  ['<div>\n\n    <b>Mon</b>\n</div>', 'Mon'],
  ['<hsr_scene>\nRain.\n</hsr_scene>', 'Rain.'],
  ['<details><summary>Status</summary>raw<pre>{}</pre></details>', 'Status'],
  [
    '```html\n<!DOCTYPE html><title>T</title><textarea style="display:none">{}</textarea>\n    <p>Name\n```',
    'Name',
  ],
  ['```\n<b>code</b>\n```', '<b>code</b>'],
])('reads %j as %j', (message, text) => expect(plainText(message)).toBe(text));
