import type { Locator, Page } from '@playwright/test';
import { expect, type App } from '../../support/app';

/** Studio's screen, by the words that a creator sees. */
export class EditorPage {
  readonly outline: Locator;
  readonly editor: Locator;
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.outline = page.getByRole('navigation', { name: 'Outline' });
    this.editor = page.getByRole('main', { name: 'Editor' });
    this.dialog = page.getByRole('dialog');
  }

  static async open(app: App, world: string | object) {
    await app.go(`#/studio/${await app.addWorld(world)}`);
    const studio = new EditorPage(app.page);
    await expect(studio.editor).toContainText('About this world');
    return studio;
  }

  button(name: string, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label: string, within = this.editor) {
    return within.getByLabel(label, { exact: true });
  }

  section(name: string) {
    return this.editor.getByRole('region', { name, exact: true });
  }

  /** Opens an item or a tool from the outline. */
  async show(name: string) {
    await this.outline
      .getByRole('button', { name: new RegExp(`^${name}( has a problem)?$`) })
      .click();
    await expect(this.editor.getByRole('heading', { name, exact: true, level: 2 })).toBeVisible();
  }

  async add(kind: string, name: string, type?: string) {
    await this.button(`Add ${kind}`).click();
    await this.field('Name', this.dialog).fill(name);
    if (type) await this.dialog.getByRole('radio', { name: new RegExp(`^${type}`) }).check();
    await this.button('Add', this.dialog).click();
    await expect(this.editor.getByRole('heading', { name, exact: true })).toBeVisible();
  }

  async menu(of: string, item: string) {
    await this.button(`More for this ${of}`).click();
    await this.page.locator(':popover-open').getByRole('button', { name: item }).click();
  }

  /** Plays a turn of the playtest with a typed reply. */
  async play(said: string, reply: string) {
    await this.page.getByRole('textbox', { name: 'Your move' }).fill(said);
    await this.button('Send').click();
    await this.reply(reply);
  }

  async reply(reply: string) {
    await this.page.getByLabel('Narrator’s reply').fill(reply);
    await this.button('Reply').click();
    await expect(this.button('Send')).toBeVisible();
  }

  async saved() {
    await expect(this.page.getByRole('banner')).toContainText('Saved');
  }
}
