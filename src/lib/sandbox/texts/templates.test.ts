import { expect, it } from 'vitest';
import { expandPassage } from '$lib/engine/macros/passage';
import { emptyState } from '$lib/engine/state/game-state';
import { reconcile } from '$lib/engine/step/reconcile';
import { Step } from '$lib/engine/step/step';
import { worldOf } from '../../../../tests/support/engine';
import { loadTexts } from './load-texts';

const texts = await loadTexts();
const world = worldOf(`
settings: { pairs: [old] }
entries: [{ name: Wary, enabled: false, text: '{{char}} at <%= getvar("mood") %><%= typeof extra %>' }]
variables:
  mood: { type: number, start: 3, max: 5 }
  old: { type: number, start: 1 }
  sly: { type: string, start: '<%= 1 %>{{setvar::mood::0}}' }
  folk: { type: json, start: { <user>: { hp: 8 } } }
`);

function render(template: string) {
  const scene = {
    world,
    path: [],
    now: 5000,
    said: 'A storm!',
    persona: { name: "O'Wren" },
    texts,
  };
  const step = new Step(scene, reconcile(world, emptyState()).state);
  const text = expandPassage(template, step, 'entry:e');
  return { text, mood: step.state.variables.mood, faults: step.trace.faults };
}

it.each([
  [
    'a\n  <%_ if (false) { _%>\nb\n  <%_ } else { -%>\nc<% } // end %><%# no %><%% x %>',
    'a\nc<% x %>',
  ],
  ["<%- getvar('stat_data.folk.{{user}}.hp') %> <%= getvar('no', { defaults: '<b>' }) %>", '8 <b>'],
  ["<%= _.get(getvar('stat_data'), 'old[0]') + variables.stat_data.old[0] %>", '2'],
  [
    "<%- await getwi(null, 'Wary') %>; <%- await getwi('Wary', { extra: 1 }) %>",
    'Test at 3undefined; Test at 3number',
  ],
  [
    "<% if (matchChatMessages(['storm'])) print(userName, lastUserMessage, Date.now()) %>",
    "O'WrenA storm!5000",
  ],
  ["<%= getvar('sly') %> {{mood}}", '<%= 1 %>{{setvar::mood::0}} 3'],
  ['{{sly}}<% %>', '<%= 1 %>{{setvar::mood::0}}'],
  ['50<% of them', '50<% of them'],
])('renders %j', (template, text) => {
  expect(render(template)).toEqual({ text, mood: 3, faults: [] });
});

it('writes through the gate, and rolls the story’s own dice', () => {
  expect(render("<% incvar('mood', 9) %>").mood).toBe(5);
  expect(render('<%= Math.random() %>').text).toBe(render('<%= Math.random() %>').text);
});

it('reaches nothing outside, and leaves nothing for the next', () => {
  const names = [
    'fetch',
    'XMLHttpRequest',
    'indexedDB',
    'localStorage',
    'window',
    'process',
    'require',
    'left',
  ];
  render('<% globalThis.left = 1 %>');
  const probe = `<%= ${JSON.stringify(names)}.filter((name) => name in Function('return this')()) %>`;
  expect(render(probe)).toMatchObject({ text: '', faults: [] });
});

it.each([
  ['while (true) {}', 'took too long'],
  ["const all = []; for (;;) all.push('x'.repeat(1e6))", 'was stopped'],
  ['await new Promise(() => {})', 'waited'],
  ['nothing()', 'is not defined'],
  ['if (', 'SyntaxError'],
])('sends and sets nothing when it fails: %s', (code, why) => {
  expect(render(`Branch <% setvar('mood', 1); ${code} %>`)).toEqual({
    text: '',
    mood: 3,
    faults: [expect.stringContaining(why)],
  });
});
