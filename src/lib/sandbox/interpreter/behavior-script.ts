/**
 * The program that gives a behavior's code its `ctx`: a `CodeTask` in, a `CodeResult` out.
 * It is text, because it runs in the interpreter and a bundler must not rewrite it.
 */
export const BEHAVIOR_SCRIPT = `async ({ code, variables: vars, names, event, seed, now }) => {
  const result = { writes: [], toasts: [] };
  const copy = (value) =>
    typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
  const idOf = (name) =>
    !Object.hasOwn(vars, name) && Object.hasOwn(names, name) ? names[name] : String(name);
  const get = (name) => vars[idOf(name)];
  const write = (op, name, value, next) => {
    result.writes.push({ target: idOf(name), op, value: copy(value) ?? null });
    vars[idOf(name)] = next;
  };
  const fraction = () => {
    result.hasRolled = true;
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const ctx = {
    vars,
    event,
    get,
    set: (name, value) => write('set', name, value, value),
    add: (name, amount) => write('add', name, amount, Number(get(name)) + Number(amount)),
    push: (name, item) => write('push', name, item, [...[get(name) ?? []].flat(), item]),
    toast: (text) => void result.toasts.push(String(text)),
    say: (text) => void (result.said = String(text)),
    random: (a, b) => Math.min(a, b) + Math.floor(fraction() * (Math.abs(b - a) + 1)),
    async callAi() {
      ctx.toast('This world uses “callAi”, which Taleloom does not have.');
      return null;
    },
  };

  Math.random = fraction;
  Date.now = () => now;
  Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (date, parts, kind) => Reflect.construct(date, parts.length ? parts : [now], kind),
    apply: (date) => String(new date(now)),
  });
  globalThis.structuredClone = copy;
  globalThis.console = new Proxy({}, { get: () => () => {} });

  try {
    await new Function('ctx', 'return (async () => {' + code + '\\n})()')(ctx);
  } catch (error) {
    if (error instanceof InternalError && error.message === 'stack overflow') throw error;
    result.error = error instanceof Error ? String(error.message) : String(error);
  }
  return { ...result, toasts: result.toasts.slice(-20) };
}`;
