/** A story as a book, on a screen or on paper. It names only typefaces that a device may have. */
export const BOOK_STYLE = `
:root { color-scheme: light dark; --page: #f8f4ec; --ink: #29241e; --soft: #675d50; --mark: #8a3b22; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #191715; --ink: #e9e2d6; --soft: #aca294; --mark: #e3a184; }
}
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: break-word;
  font: clamp(1.06rem, 1rem + 0.3vw, 1.2rem)/1.6 Literata, 'Iowan Old Style', Charter, 'Sitka Text', Georgia, serif;
  font-variant-numeric: oldstyle-nums; hanging-punctuation: first; }
main { max-width: 31em; margin: auto; padding: 0 1.4rem 6rem; }
header { display: grid; align-content: center; gap: 1.2em; min-height: 88vh; text-align: center; }
header h1 { margin: 0; font-size: 2.3em; font-weight: 400; line-height: 1.15; overflow-wrap: anywhere; }
header h1::after { content: ''; display: block; width: 3rem; margin: 0.8em auto 0; border-top: 1px solid var(--mark); }
header p { margin: 0; color: var(--soft); }
header .world { color: inherit; font-size: 1.2em; font-style: italic; }
h1, h2, h3, h4, h5, h6 { margin: 1.8em 0 0.8em; font-size: 1.15em; font-weight: 400; text-align: center;
  text-wrap: balance; break-after: avoid; }
article p { margin: 0; hyphens: auto; orphans: 2; widows: 2; }
article p + p { text-indent: 1.4em; }
.prose { margin: 1em 0; }
.prose:first-child > p:first-child::first-letter { -webkit-initial-letter: 2; initial-letter: 2;
  margin-inline-end: 0.35em; color: var(--mark); }
.said { margin: 1.6em 1.4em; color: var(--soft); font-style: italic; break-inside: avoid; break-after: avoid; }
.said em { font-style: normal; }
.who, .deed, .credit, .ending { font-style: normal; font-variant-caps: small-caps; letter-spacing: 0.06em; }
.who { color: var(--mark); font-weight: 400; }
.deed { margin: 1em 0; color: var(--soft); text-align: center; text-indent: 0; }
.ending { margin-top: 3em; font-size: 1.4em; }
.ending::before { content: '⁂'; content: '⁂' / ''; display: block; margin-bottom: 0.6em; color: var(--mark); }
hr { width: 3rem; margin: 2em auto; border: 0; border-top: 1px solid var(--soft); }
blockquote { margin: 1em 1.4em; }
pre, code { font-size: 0.85em; white-space: pre-wrap; }
table { margin: 1em auto; border-collapse: collapse; overflow-wrap: anywhere; }
th, td { padding: 0.2em 0.7em; border-bottom: 1px solid var(--soft); }
@page { margin: 22mm 18mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
@page :first { @bottom-center { content: none; } }
@media print {
  :root { color-scheme: light; --page: #fff; --ink: #000; --soft: #333; --mark: #000; }
  body { font-size: 11.5pt; line-height: 1.45; }
  main { padding: 0; }
  header { break-after: page; }
  .prose p { text-align: justify; }
}
`;
