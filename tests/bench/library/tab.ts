// A browser with one tab, and that tab's memory as the system counts it. It needs Linux's /proc.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { launch } from '../launch';
import { Probe } from '../probe';

function read(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

const megabytes = (pid: string, field: string) =>
  Math.round(
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(`/proc/${pid}/status`))?.[1] ?? 0) * 1024) /
      1e6,
  );

const commandOf = (pid: string) => read(`/proc/${pid}/cmdline`);

function belongsTo(profile: string, pid: string): boolean {
  const parent = /PPid:\s*([1-9]\d*)/.exec(read(`/proc/${pid}/status`))?.[1];
  return (
    commandOf(pid).includes(`--user-data-dir=${profile}`) ||
    Boolean(parent && belongsTo(profile, parent))
  );
}

/** The processes that draw pages for the browser with this profile. */
function renderersOf(profile: string) {
  return readdirSync('/proc').filter((pid) => {
    const command = /^\d+$/.test(pid) ? commandOf(pid) : '';
    const isPage = command.includes('--type=renderer') && !command.includes('--top-chrome-webui');
    return isPage && belongsTo(profile, pid);
  });
}

export interface Tab {
  page: Page;
  probe: Probe;
  /** Resident memory of the tab's process, which its workers share. */
  memoryMB(): number;
  /** Times some work, and gives the process's peak during it beside what it had before. */
  measure(work: () => Promise<unknown>): Promise<{ ms: number; idleMB: number; peakMB: number }>;
}

/** Starts a browser on a profile, opens an address, and closes the browser after `use`. */
export async function inTab<T>(profile: string, url: string, use: (tab: Tab) => Promise<T>) {
  const browser = await launch(profile);
  try {
    browser.setDefaultTimeout(900_000);
    const [page] = browser.pages();
    const probe = await Probe.on(page);
    await page.goto(url);
    await page.getByRole('main').waitFor();
    await probe.settle();
    const largest = (field: string) => {
      const size = Math.max(0, ...renderersOf(profile).map((pid) => megabytes(pid, field)));
      if (!size) throw new Error('The tab’s process was not found.');
      return size;
    };
    return await use({
      page,
      probe,
      memoryMB: () => largest('VmRSS'),
      async measure(work) {
        // This has the kernel begin its own count of the peak again.
        for (const pid of renderersOf(profile)) writeFileSync(`/proc/${pid}/clear_refs`, '5');
        const [idleMB, start] = [largest('VmRSS'), performance.now()];
        await work();
        return { ms: Math.round(performance.now() - start), idleMB, peakMB: largest('VmHWM') };
      },
    });
  } finally {
    await browser.close();
  }
}
