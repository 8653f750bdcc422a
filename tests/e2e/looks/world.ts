import { expect, type Locator } from '@playwright/test';
import { svg, tone } from '../../support/media';

/** Uses every widget, and every part of a theme. */
export const WORLD = `
taleloom: 1
name: The Salt Road
openings:
  - text: "[speaker: Mara] The ferry grounds on the shingle. “Mind the tide,” Mara says, and hands you the lamp. [audio: bell play]"
variables:
  health: { type: number, start: 40, min: 0 }
  vigour: { type: number, start: 80, player: hidden }
  coins: { type: number, start: 12 }
  lit: { type: boolean, name: Lamp }
  weather: { type: string, start: Fog }
  location: { type: string, start: shore, options: [shore, mill, abbey] }
  bag:
    type: json
    start: [{ id: bread, name: Bread, icon: 🍞, qty: 2 }, { name: Key, icon: assets/key.svg }, rope, rope]
  folk: { type: json, start: { mara: { trust: 3, mood: wary }, old-tom: { trust: 7, mood: warm } } }
  quests: { type: json, start: [{ name: Cross the sound, done: true }, { name: Find the abbot, done: false }] }
behaviors:
  - { when: { action: go }, then: [{ change: { variable: location, formula: param.place } }] }
  - when: { action: use }
    if: param.item == "bread"
    then: [{ change: "bag.0.qty: -1" }, { change: "health: +10" }]
  - { when: { action: light }, then: [{ change: "lit: true" }, { picture: sails }] }
widgets:
  - { type: bar, variable: health, max: vigour, color: "#c2413b", place: top }
  - { type: value, variable: coins, icon: 🪙, format: "{value} marks", place: top }
  - { type: value, variable: vigour }
  - { type: picture, name: View, variable: location, pictures: { mill: assets/mill.svg }, file: assets/shore.svg }
  - { type: badge, variable: lit, "on": Lamp lit, "off": Lamp out }
  - { type: value, name: Warning, variable: weather, if: health < 20 }
  - { type: inventory, variable: bag, slots: 4, action: use }
  - type: map
    name: The island
    file: assets/map.svg
    variable: location
    places:
      - { name: Shore, x: 15, y: 80, action: go }
      - { name: Mill, x: 50, y: 45, action: go }
      - { name: Abbey, x: 95, y: 12, action: go, if: lit }
  - { type: table, variable: folk }
  - { type: table, variable: quests }
  - type: buttons
    place: composer
    choices:
      - { name: Light the lamp, action: light, if: not lit }
      - { name: Call out, say: I call into the fog. }
theme:
  light: { page: "#eef3f1", text: "#17252a", accent: "#1d6470" }
  dark: { page: "#0f1a1f", text: "#dfeae8", accent: "#7fd0c8" }
  headingFont: sans
  messages: cards
backgrounds:
  - { id: shore, file: assets/shore.svg, default: true }
  - { id: mill, file: assets/mill.svg, if: location == "mill" }
  - { id: chart, file: assets/map.svg, note: At sea }
portraits:
  - { name: Mara, file: assets/mara.svg, faces: { cross: assets/mara-cross.svg } }
pictures:
  - { id: sails, file: assets/mill.svg, caption: The sails turn in the lamplight., note: At the mill }
audio:
  tracks:
    - { id: calm, file: assets/calm.wav }
    - { id: danger, file: assets/danger.wav }
    - { id: bell, kind: effect, file: assets/bell.wav }
  playlist: { tracks: [calm] }
  music: [{ track: danger, if: health < 20 }]
`;

const land = (sky: string, shapes: string) =>
  svg(
    640,
    280,
    `<rect width="640" height="280" fill="${sky}"/><circle cx="500" cy="80" r="36" fill="#fdf0c9"/><path d="M0 190q160-70 320-10t320-20v120H0z" fill="#41706f"/>${shapes}`,
  );
const face = (width: number, mouth: string) =>
  svg(
    width,
    80,
    `<rect width="100%" height="80" fill="#35586b"/><circle cx="40" cy="44" r="24" fill="#e6b894"/><path d="M14 42a26 26 0 0 1 52 0q-26-16-52 0" fill="#472c22"/><path d="M31 44v4m18-4v4${mouth}" stroke="#472c22" stroke-width="3" fill="none"/>`,
  );

export const ASSETS = {
  'assets/shore.svg': land('#9cc2cc', '<path d="M0 230q200-30 640 5v45H0z" fill="#1f4656"/>'),
  'assets/mill.svg': land(
    '#e0a377',
    '<path d="M190 210l14-100h32l14 100z" fill="#37302e"/><path d="M165 55l110 110m0-110L165 165" stroke="#fff4df" stroke-width="9"/>',
  ),
  'assets/map.svg': svg(
    400,
    260,
    '<rect width="400" height="260" fill="#a9c9cd"/><path d="M30 220Q10 120 130 90T370 20q30 90-90 150T30 220" fill="#e4d8b4"/><path d="M70 205Q150 190 200 120T350 45" stroke="#7b6544" stroke-width="2" stroke-dasharray="6 5" fill="none"/>',
  ),
  'assets/key.svg': svg(
    24,
    24,
    '<path d="M11 12h11v5m-4-5v4M2 12a4.500 4.500 0 1 0 0-.1" stroke="#b8872b" stroke-width="2.500" fill="none"/>',
  ),
  'assets/mara.svg': face(80, 'M33 56q7 5 14 0'),
  'assets/mara-cross.svg': face(81, 'M33 59q7-5 14 0'),
  'assets/calm.wav': tone(200, 1),
  'assets/danger.wav': tone(600, 1),
  'assets/bell.wav': tone(1400, 0.5),
};

export const shows = (image: Locator, file: keyof typeof ASSETS) =>
  expect(image).toHaveAttribute(
    'src',
    `data:image/svg+xml;base64,${Buffer.from(ASSETS[file]).toString('base64')}`,
  );

export const FONT =
  'node_modules/@fontsource-variable/literata/files/literata-latin-wght-italic.woff2';
