import { expect, it } from 'vitest';
import { asMarkdown } from './as-markdown';

it.each([
  ['<i>Rain.</i>\n\n1. Go\n2. Stay\n\n---\n\n| a | b |\n| - | - |', null],
  ['<div>\n\n    <div><svg><path/></svg>Mon</div>\n\n    <span>9:00</span>\n</div>', 'Mon\n\n9:00'],
  ['<div><b>March</b><span>No records</span></div>', '**March** No records'],
  ['<font color="red">W</font>ord and `<b>`', 'Word and `<b>`'],
  ['<details><summary>The letter</summary>Dear Sam.</details>', 'The letter\n\nDear Sam.'],
  ['So.<details><summary>Status</summary><pre>{"hp": 3}</pre></details>', 'So.'],
  ['<CONFIRM>\n{ "name": "Zed" }\n</CONFIRM>', ''],
  ['<ol><li>Go</li><li>Stay</li></ol>', '1. Go\n2. Stay'],
  ['<table><tr><td>HP</td><td>3</td></tr></table>', 'HP · 3'],
  ['A<span style="display: none">secret</span><!-- plan -->.', 'A.'],
])('reads %j', (text, markdown) =>
  expect(asMarkdown([{ text, isOwn: false }])).toBe(markdown ?? text.replace(/<\/?i>/g, '*')),
);
