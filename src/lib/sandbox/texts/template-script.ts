/**
 * Runs in the interpreter: an EJS template and its facts in, its text and what it set out. The
 * helpers are those of SillyTavern's Prompt Template extension that cards use, and some of Lodash.
 */
export const TEMPLATE_SCRIPT = String.raw`async (template, facts) => {
  const { variables, userName, charName, messages, messageCount, entries, now } = facts;
  let { seed } = facts;
  Math.random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  Date.now = () => now;
  Date = new Proxy(Date, { construct: (date, parts) => (parts.length ? new date(...parts) : new date(now)) });

  const keysOf = (path) => (Array.isArray(path) ? path : [...String(path).matchAll(/\[(['"]?)(.*?)\1\]|[^.[\]]+/g)].map((found) => found[2] ?? found[0]));
  const items = (from) => Object.entries(from ?? {}).map(([key, item]) => [item, Array.isArray(from) ? +key : key]);
  const reader = (by) => (typeof by === 'function' ? by : by === undefined ? (item) => item : typeof by === 'object' ? (item) => _.isMatch(item, by) : (item) => _.get(item, by));
  const passing = (from, by) => items(from).filter((pair) => reader(by)(...pair));
  const tableOf = (pairs) => Object.fromEntries(pairs.map(([item, key]) => [key, item]));
  const rounding = (round) => (number, places = 0) => round(number * 10 ** places) / 10 ** places;
  const _ = {
    get(from, path, otherwise) {
      const value = keysOf(path).reduce((part, key) => part?.[key], from);
      return value === undefined ? otherwise : value;
    },
    set(into, path, value) {
      const keys = keysOf(path);
      keys.slice(0, -1).reduce((part, key) => (part[key] ??= {}), into)[keys.at(-1)] = value;
      return into;
    },
    has: (from, path) => _.get(from, path) !== undefined,
    keys: (from) => Object.keys(from ?? {}),
    values: (from) => Object.values(from ?? {}),
    entries: (from) => Object.entries(from ?? {}),
    toPairs: (from) => _.entries(from),
    size: (from) => items(from).length,
    map: (from, by) => items(from).map((pair) => reader(by)(...pair)),
    forEach: (from, by) => void _.map(from, by),
    each: (from, by) => void _.map(from, by),
    filter: (from, by) => passing(from, by).map(([item]) => item),
    find: (from, by) => _.filter(from, by)[0],
    some: (from, by) => passing(from, by).length > 0,
    every: (from, by) => passing(from, by).length === _.size(from),
    includes: (from, item) => (typeof from === 'string' ? from : _.values(from)).includes(item),
    sumBy: (from, by) => _.map(from, by).reduce((sum, number) => sum + number, 0),
    sum: (from) => _.sumBy(from),
    min: (from) => Math.min(...from),
    max: (from) => Math.max(...from),
    sortBy: (from, by) => _.values(from).sort((a, b) => (reader(by)(a) > reader(by)(b)) - (reader(by)(a) < reader(by)(b))),
    uniq: (from) => [...new Set(from)],
    mapValues: (from, by) => tableOf(items(from).map((pair) => [reader(by)(...pair), pair[1]])),
    pickBy: (from, by) => tableOf(passing(from, by)),
    omitBy: (from, by) => _.pickBy(from, (...pair) => !reader(by)(...pair)),
    pick: (from, ...keys) => _.pickBy(from, (item, key) => keys.flat().includes(key)),
    omit: (from, ...keys) => _.omitBy(from, (item, key) => keys.flat().includes(key)),
    cloneDeep: (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value))),
    castArray: (value) => (Array.isArray(value) ? value : [value]),
    defaultTo: (value, otherwise) => value ?? otherwise,
    toNumber: Number,
    clamp: (number, low, high) => Math.min(high, Math.max(low, number)),
    inRange: (number, low, high) => (high === undefined ? _.inRange(number, 0, low) : number >= low && number < high),
    range: (low, high) => (high === undefined ? _.range(0, low) : Array.from({ length: high - low }, (item, i) => low + i)),
    round: rounding(Math.round),
    floor: rounding(Math.floor),
    ceil: rounding(Math.ceil),
    random: (a = 1, b = 0) => Math.min(a, b) + Math.floor(Math.random() * (Math.abs(a - b) + 1)),
    sample: (from) => _.values(from)[_.random(_.size(from) - 1)],
    isArray: Array.isArray,
    isNil: (value) => value == null,
    isUndefined: (value) => value === undefined,
    isString: (value) => typeof value === 'string',
    isNumber: (value) => typeof value === 'number',
    isObject: (value) => value === Object(value),
    isPlainObject: (value) => _.isObject(value) && !Array.isArray(value),
    isEmpty: (value) => _.size(value) === 0,
    isEqual: (a, b) => JSON.stringify(a) === JSON.stringify(b),
    isMatch: (value, parts) => _.entries(parts).every(([key, part]) => _.isEqual(value?.[key], part)),
  };

  const sets = [];
  const getvar = (name, options) => (name == null ? variables : (variables[name] ?? _.get(variables, name, options?.defaults)));
  const setvar = (name, value, options) => {
    if ((options?.flags ?? options) === 'nx' && getvar(name) !== undefined) return;
    _.set(variables, name, value);
    sets.push([String(name), value ?? null]);
    return value;
  };
  const incvar = (name, by = 1, { defaults = 0, min = -Infinity, max = Infinity } = {}) =>
    setvar(name, _.clamp(Number(getvar(name) ?? defaults) + by, min, max));
  const decvar = (name, by = 1, options) => incvar(name, -by, options);
  const said = (role) => messages.filter((it) => !role || it.role === role).map((it) => it.content);
  const quiet = new Proxy({}, { get: () => () => {} });
  const getwi = (...given) => {
    const title = given.findLast((it) => typeof it === 'string' || it instanceof RegExp);
    const name = Object.keys(entries).find((it) => (title instanceof RegExp ? title.test(it) : it === title));
    return render(entries[name] ?? '', _.isPlainObject(given.at(-1)) && !(given.at(-1) instanceof RegExp) ? given.at(-1) : {});
  };
  const helpers = {
    _, variables, userName, charName, assistantName: charName, runType: 'generate', getwi, getWorldInfo: getwi,
    lastMessageId: messageCount - 1,
    lastUserMessage: said('user').at(-1) ?? '',
    lastCharMessage: said('assistant').at(-1) ?? '',
    getChatMessage: (at, role) => said(role).at(at < 0 || role ? at : at - messageCount) ?? '',
    getChatMessages: (from, ...rest) => said(rest.find(_.isString)).slice(-Math.abs(from)),
    matchChatMessages(patterns, { start = -2, role, and } = {}) {
      const isThere = (pattern) => said(role).slice(start).some((text) => text.match(pattern));
      return _.castArray(patterns)[and ? 'every' : 'some'](isThere);
    },
    define: (name, value) => void _.set(globalThis, name, value),
    YAML: { stringify: (value) => JSON.stringify(value, null, 2) },
    console: quiet,
    toastr: quiet,
  };
  for (const [verb, helper] of Object.entries({ get: getvar, set: setvar, inc: incvar, dec: decvar })) {
    for (const name of ['var', 'LocalVar', 'GlobalVar', 'MessageVar']) helpers[verb + name] = helper;
  }
  Object.assign(globalThis, helpers);

  const escaped = (name) => name.replace(/[^\p{L}\p{N} ]/gu, (char) => '\\u{' + char.codePointAt(0).toString(16) + '}');
  const named = (code) =>
    code.replace(/\{\{user\}\}|<user>/gi, () => escaped(userName)).replace(/\{\{char\}\}|<char>/gi, () => escaped(charName));

  function compile(source) {
    let [code, at] = ['', 0];
    const text = (plain) => (code += plain ? 'print(' + JSON.stringify(plain) + ');\n' : '');
    for (let start; (start = source.indexOf('<%', at)) >= 0; ) {
      const end = source.indexOf('%>', start + 2);
      if (end < 0) break;
      const kind = '=-_#%'.includes(source[start + 2]) ? source[start + 2] : '';
      const last = '-_'.includes(source[end - 1]) ? source[end - 1] : '';
      const inner = source.slice(start + 2 + kind.length, end - last.length);
      let before = start;
      while (kind === '_' && before > at && ' \t'.includes(source[before - 1])) before--;
      text(source.slice(at, before));
      if (kind === '%') text('<%' + source.slice(start + 3, end + 2));
      else if (kind === '=' || kind === '-') code += 'print(' + named(inner).trim().replace(/;$/, '') + '\n);\n';
      else if (kind !== '#') code += named(inner) + '\n';
      at = end + 2;
      while (last === '_' && ' \t'.includes(source[at] ?? 'x')) at++;
      if (last && source[at] === '\r') at++;
      if (last && source[at] === '\n') at++;
    }
    text(source.slice(at));
    return new Function('print', 'locals', 'with (locals) return (async () => {\n' + code + '\n})()');
  }

  async function render(source, locals) {
    const printed = [];
    const print = (...values) => void printed.push(...values.map((it) => (_.isPlainObject(it) ? JSON.stringify(it) : String(it ?? ''))));
    await compile(source)(print, locals);
    return printed.join('');
  }

  return { text: await render(template, {}), sets };
}`;
