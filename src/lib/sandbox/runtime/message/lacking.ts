import { warn } from '../faults';

/** Stands for a call that does not exist here, so that the script goes on past it. */
export const lackingCall = (name: string) => async (): Promise<void> =>
  warn(`This card calls ${name}, which Taleloom does not have.`);

/** An object on which every other name is such a call. */
export const withLacking = <Known extends object>(owner: string, known: Known): Known =>
  new Proxy(known, {
    get: (target, key) =>
      key in target || typeof key === 'symbol' || key === 'then' || key === 'toJSON'
        ? Reflect.get(target, key)
        : lackingCall(`${owner}.${key}`),
  });
