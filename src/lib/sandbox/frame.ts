import italic from '@fontsource-variable/literata/files/literata-latin-wght-italic.woff2?url';
import normal from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?url';
import type { Start } from './notes';

async function download(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error('The sandbox could not be loaded. Check the connection, then try again.');
}

export function loadFonts(): Promise<Start['fonts']> {
  return Promise.all(
    Object.entries({ normal, italic }).map(async ([style, address]) => ({
      style,
      bytes: await (await download(address)).arrayBuffer(),
    })),
  );
}

/** Starts the runtime inside `frame`, joined to `port`. `onleave` hears of an attempt to navigate. */
export async function openFrame(
  frame: HTMLIFrameElement,
  port: MessagePort,
  onleave: () => void,
  script: 'runtime' | 'runtime-message' = 'runtime',
): Promise<void> {
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  frame.src = 'sandbox/host.html';
  const [runtime] = await Promise.all([
    download(`sandbox/${script}.js`).then((response) => response.text()),
    loaded,
  ]);
  const departures = new MessageChannel();
  departures.port1.onmessage = onleave;
  frame.contentWindow?.postMessage(runtime, location.origin, [port, departures.port2]);
}
