import type { App } from '../../support/app';
import { expect } from '../../support/app';

export const LIGHTHOUSE = `
taleloom: 1
name: The Lighthouse
openings:
  - text: The relief boat leaves you on the jetty.
entries:
  - { name: Narrator, text: 'Spare, cold prose.' }
  - { name: The cellar, keys: [cellar], if: oil < 3, text: The cellar floods at high tide. }
  - { name: The log, keys: [logbook], text: The last page is torn out. }
variables:
  health: { type: number, start: 100, min: 0, max: 100, maxFall: 30, behaviorRules: A fall is -25. }
  oil: { type: number, start: 4, min: 0, max: 10, model: read }
  lit: { type: boolean, behaviorRules: True while the lamp burns. }
behaviors:
  - name: The lamp burns
    when: turn
    if: oil > 0 and lit
    then: [change: 'oil: -1']
  - name: Dying
    when: { becomes: health < 10 }
    then: [notify: You are dying!]
`;

/** Opens a world in Studio, and gives the places that these tests look in. */
export async function openStudio(app: App, world: string) {
  const { page } = app;
  await app.go(`#/studio/${await app.addWorld(world)}`);
  const beside = page.getByRole('complementary', { name: 'Try the world' });
  const outline = page.getByRole('navigation', { name: 'Outline' });
  await expect(app.composer).toBeVisible();
  return {
    beside,
    editor: page.getByRole('main', { name: 'Editor' }),
    tab: (name: string | RegExp) => beside.getByRole('tab', { name }).click(),
    open: (name: string | RegExp) => outline.getByRole('button', { name }).first().click(),
    /** So that a screenshot at a phone's size shows the pane in question. */
    pane: (name: 'Edit' | 'Try') => page.locator(`[data-for=${name}]`).dispatchEvent('click'),
    async turn(said: string, reply: string) {
      await app.type(said);
      await beside.getByLabel('Narrator’s reply').fill(reply);
      await beside.getByRole('button', { name: 'Reply', exact: true }).click();
      await expect(app.composer).toHaveValue('');
      await expect(beside.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
    },
  };
}
