import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import which from 'which';
import { freePort } from './free-port';

export const NOISE_MODEL = '../shared/samples/models/noise.gguf';
export const hasNoiseModel = existsSync(NOISE_MODEL);
export const llamaServerPath = which.sync('llama-server', { nothrow: true });

/** The real server, on a loopback port, with a model that writes random words. */
export async function startLlamaServer(key: string) {
  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} --ctx-size 8192 --threads 1 --api-key ${key}`;
  const child = spawn('llama-server', ['--model', NOISE_MODEL, ...flags.split(' ')], {
    stdio: 'ignore',
  });
  const origin = `http://127.0.0.1:${port}`;
  const isReady = () =>
    fetch(`${origin}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    await expect.poll(isReady, { timeout: 60_000 }).toBe(true);
  } catch (error) {
    child.kill();
    throw error;
  }
  return { url: `${origin}/v1`, stop: () => void child.kill() };
}
