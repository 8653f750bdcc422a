import { skipped, type Skipped } from '../items/imported';

export const flowerConfig = (): Skipped =>
  skipped('Flower’s settings', 'Its keys were not read. Enter yours when you connect a model');

/** Told before parsing, so that not even an error can quote a key. */
export const findFlowerConfig = (text: string): Skipped | undefined =>
  /^\w+_api_key\s*:/im.test(text) ? flowerConfig() : undefined;
