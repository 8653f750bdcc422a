import * as lucide from 'lucide-react';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { CompiledUi } from '../../compile';
import { findFile } from '../../files';
import { useAssetFont } from '../assets';
import { Chat } from '../chat/Chat';
import { MessageInput } from '../chat/MessageInput';
import { MessageList } from '../chat/MessageList';
import { MODULE_SCHEME } from '../faults';
import { lacking, warnLacking } from '../lacking';
import * as loreControls from '../lore';
import * as panels from '../panels';
import { location } from '../stand-ins';
import { useStory } from '../use-story';

type Exports = Record<string, unknown>;

/** Lucide has dropped a few icons over time. One of those draws as a circle. */
const Icons = new Proxy({ ...lucide } as Exports, {
  get(icons, name) {
    if (typeof name === 'symbol' || name in icons || !/^[A-Z]/.test(name))
      return Reflect.get(icons, name);
    warnLacking(`Icons.${name}`);
    return lucide.Circle;
  },
});

const lackingComponent = (name: string) => () => void warnLacking(name);

const GLOBALS = {
  React,
  Icons,
  useStory,
  useYumina: useStory,
  useAssetFont,
  Chat,
  ChatCanvas: Chat,
  MessageList,
  MessageInput,
  ...loreControls,
  ...panels,
  RigCharacter: lackingComponent('RigCharacter'),
  RoomParty: lackingComponent('RoomParty'),
  loadThree: lacking('loadThree'),
  loadWorld: lacking('loadWorld'),
};

const PACKAGES = new Map<string, unknown>([
  ['react', React],
  ['react-dom', { createPortal, flushSync }],
  ['lucide-react', Object.assign(Icons, { __esModule: true })],
]);

/** Runs the world's modules, and returns the component that the entry exports. */
export function loadComponent({ entry, modules }: CompiledUi): React.ComponentType<object> {
  Object.assign(window, GLOBALS);
  const loaded = new Map<string, { exports: Exports }>();

  function load(file: string): Exports {
    const module = loaded.get(file) ?? { exports: {} };
    if (loaded.has(file)) return module.exports;
    loaded.set(file, module);
    const require = (path: string): unknown => {
      // Whatever else is imported from a package is looked for among the globals.
      if (!path.startsWith('.')) return PACKAGES.get(path) ?? GLOBALS;
      const found = findFile(modules, file, path);
      if (!found) throw new Error(`There is no file "${path}".`);
      return load(found);
    };
    // The inner function lets a module declare any of these names for itself.
    const run = window.eval(
      `(require, module, exports, location) => (() => {${modules[file]}\n})()\n` +
        `//# sourceURL=${MODULE_SCHEME}${encodeURIComponent(file)}`,
    ) as (...given: unknown[]) => void;
    run(require, module, module.exports, location);
    return module.exports;
  }

  const exported = load(entry);
  const component =
    exported.default ??
    [exported, ...Object.values(exported)].find((value) => typeof value === 'function');
  if (!component) throw new Error(`${entry} exports no component. Add "export default".`);
  return component as React.ComponentType<object>;
}
