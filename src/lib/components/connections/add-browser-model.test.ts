import { afterEach, expect, test, vi } from 'vitest';
import { addBrowserModel } from './add-browser-model';

afterEach(() => vi.restoreAllMocks());

test('a browser without 64-bit memory is told so before anything is downloaded', async () => {
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  const fetched = vi.spyOn(globalThis, 'fetch');
  const transfer = { signal: new AbortController().signal, onProgress() {} };
  await expect(addBrowserModel('http://127.0.0.1:1/a.gguf', transfer, () => {})).rejects.toThrow(
    /64-bit/,
  );
  expect(fetched).not.toHaveBeenCalled();
});
