import { expect, test } from 'vitest';
import { hasMarkup } from '$lib/formats/markup/detect';
import { piecesOf } from '$lib/formats/markup/parts';
import { readableText } from '$lib/formats/markup/readable-text';
import { tidyMarkup } from '$lib/formats/markup/tags';
import { markupToHtml } from './to-html';

const own = (text: string) => ({ text, isOwn: true });
const carried = (text: string) => ({ text, isOwn: false });
const htmlOf = (text: string) => markupToHtml(tidyMarkup(text).text).replaceAll('\n', '');
const kindsOf = (...spans: ReturnType<typeof own>[]) => piecesOf(spans).map(({ kind }) => kind);

test('prose has no markup', () => {
  for (const text of ['<Aria> waves.', 'a < b, <3', 'So <b>bold</b>.<br>'])
    expect(hasMarkup(text), text).toBe(false);
  for (const text of ['<b style="color:red">', '<!-- x', '<Scene>x</Scene>', '<状态>'])
    expect(hasMarkup(text), text).toBe(true);
});

test.each([
  ['<content>\n*Rain.*\n</content>', '<p><em>Rain.</em></p>'],
  ['<Aria> waves <sighs>.<!-- plan --><Status/>', '<p>&lt;Aria&gt; waves &lt;sighs&gt;.</p>'],
  ['<div a="1">\n\n    <b>x</b>\n    <i>y</i>\n</div>', '<div a="1"> <b>x</b> <i>y</i> </div>'],
  ['<div>One.\n\n**Two.**</div>', '<div><p>One.</p><p><strong>Two.</strong></p></div>'],
  ['*a <span id="x">b</span>*', '<p><em>a <span id="x">b</span></em></p>'],
  ['<p id="x">Use `<style>`.</p>', '<p id="x">Use <code>&lt;style&gt;</code>.</p>'],
  ['<START_FORM>\n{}\n</START_FORM>', ''],
])('%j is drawn', (text, html) => expect(htmlOf(text)).toBe(html));

test('no part of a tag, a comment, a style or data is read at any point of a stream', () => {
  const reply =
    '<!-- plan --><Scene>\n<style>.a{color:red}</style><div class="a" style="top:0">Rain</div>\n<state_block>{"hp":3}</state_block></Scene>';
  for (let end = 0; end <= reply.length; end++)
    expect(readableText([carried(reply.slice(0, end))], true)).toMatch(
      /^(R|Ra|Rai|Rain)?\s*(Data)?$/,
    );
});

test('only the world’s own text makes a script', () => {
  const page = '```html\n<body><script>go()</script></body>\n```';
  expect(kindsOf(carried('Rain.\n'), own(page), carried('\nMore.'))).toEqual([
    'markup',
    'scripted',
    'markup',
  ]);
  expect(kindsOf(own('Rain.\n<b onclick="go()">Go</b>'))).toEqual(['markup', 'scripted']);
  expect(kindsOf(carried(page))).toEqual(['page']);
  expect(kindsOf(own('<b '), carried('onclick="go()"'), own('>x</b>'))).toEqual(['markup']);
  expect(kindsOf(own('<div>'), carried('<script>go()</script>'), own('</div>'))).toEqual([
    'markup',
  ]);
  expect(kindsOf(own('<img src="a" onerror="this.remove()">'))).toEqual(['markup']);
});

test('a page that cannot run leaves the prose that it was given', () => {
  const spans = [
    own('```\n<body><p>'),
    carried('Rain.'),
    own("</p><script>$('body').load('https://a.example')</script></body>\n```"),
  ];
  expect(piecesOf(spans)).toMatchObject([{ kind: 'fetched', text: 'Rain.' }]);
});
