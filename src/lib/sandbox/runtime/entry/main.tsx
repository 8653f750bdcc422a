// What runs inside the sandbox. It is bundled apart from the app, by scripts/vite/sandbox.ts.
import '@tailwindcss/browser';
import { createRoot } from 'react-dom/client';
import type { Start } from '../../notes';
import { watchAssets } from '../assets';
import { Backdrop } from '../Backdrop';
import { MessageList } from '../chat/MessageList';
import { fail, watchFaults } from '../faults';
import { keepManners } from '../manners';
import { loadComponent } from './modules';
import { call, onNote } from '../port';
import { installStandIns } from '../stand-ins';
import { stored } from '../storage';
import { now } from '../store';
import styles from '../styles.css?raw';

function draw(ui: Start['ui']): void {
  const style = Object.assign(document.createElement('style'), { textContent: styles });
  style.setAttribute('type', 'text/tailwindcss');
  document.head.append(style);
  document.documentElement.lang = now().language;
  const Component = loadComponent(ui);
  const root = Object.assign(document.createElement('div'), { id: 'root' });
  const behind = document.createElement('div');
  document.body.append(behind, root);
  createRoot(behind).render(<Backdrop />);
  createRoot(root, { onUncaughtError: fail }).render(
    ui.surface === 'message' ? (
      <MessageList renderBubble={(props) => <Component {...props} />} />
    ) : (
      <Component />
    ),
  );
}

watchFaults();
watchAssets();
installStandIns();
keepManners();
onNote('start', ({ ui, storage, fonts }) => {
  void call('alive', {});
  for (const [key, value] of storage) stored.set(key, value);
  for (const { style, bytes } of fonts)
    document.fonts.add(new FontFace('Literata', bytes, { style, weight: '200 900' }));
  // In a task of its own, after Tailwind has had its turn, and after the app has heard from us.
  setTimeout(() => {
    try {
      draw(ui);
    } catch (error) {
      fail(error);
    }
  });
});
