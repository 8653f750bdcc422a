// Runs rounds in the background: after a write here, on news from the server, and after a fault.
import { db } from '$lib/storage/database';
import { isSame } from '../merge/same';
import { watch } from '../watch';
import { stopWaiting } from './arriving';
import { connectCouch, type FeedEntry } from './couch';
import { readSync, syncState, type SyncHost, type SyncLink } from './link';
import { retryStuck, syncRound } from './round';
import { reach } from './set-up';
import { isFault } from './sync-faults';
import { openVault } from './vault';

/** Writes that come this close together go in one round. */
const GATHER_MS = 300;
const LONGEST_GATHER_MS = 5000;
const SURVEY_EVERY_MS = 5 * 60_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export interface SyncStatus {
  /** `waiting` is for what another device has begun to send. */
  phase: 'syncing' | 'current' | 'waiting' | 'fault';
  fault?: unknown;
}

/** One at a time, across tabs. */
export const exclusively = <T>(job: () => Promise<T>): Promise<T> =>
  navigator.locks.request('sync', job) as Promise<T>;

export class SyncRunner {
  private heard: FeedEntry[] = [];
  private since?: string;
  private surveyedAt = -Infinity;
  private key?: string;
  private retryMs = FIRST_RETRY_MS;
  private dueSince?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;
  private isRunning = false;
  private isDue = false;
  private isRetrying = true;
  private fault?: unknown;
  private isStopped = false;
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: SyncHost,
    private readonly report: (status: SyncStatus) => void,
  ) {
    let access: unknown;
    this.stops = [
      watch(
        () => db.device.get('this'),
        () => this.gather(),
      ),
      watch(
        () => db.arriving.where('urgent').equals(1).count(),
        (count) => count && this.wake(),
      ),
      watch(readSync, (state) => {
        if (!isSame(access, (access = state?.access))) this.syncNow();
      }),
    ];
  }

  /** Surveys the server, and tries again whatever had failed. */
  syncNow(): void {
    this.isRetrying = true;
    this.lookAgain();
  }

  /** For a tab that may have missed something: it was hidden, or offline. */
  lookAgain(): void {
    this.surveyedAt = -Infinity;
    this.wake();
  }

  wake(): void {
    clearTimeout(this.timer);
    this.dueSince = undefined;
    this.isDue = true;
    if (!this.isRunning && !this.isStopped) void this.run();
  }

  stopListening(): void {
    this.listening?.abort();
    this.listening = undefined;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.stopListening();
    for (const stop of this.stops) stop();
  }

  private gather(): void {
    // After a fault, the retry has its own time.
    if (this.fault) return;
    clearTimeout(this.timer);
    const left = (this.dueSince ??= performance.now()) + LONGEST_GATHER_MS - performance.now();
    this.timer = setTimeout(() => this.wake(), Math.min(GATHER_MS, left));
    if (!this.isRunning) this.report({ phase: 'syncing' });
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.isDue && !this.isStopped) {
      this.isDue = false;
      try {
        const status = await exclusively(() => this.round());
        if (!this.isDue && this.dueSince === undefined) this.report(status);
      } catch (fault) {
        this.fail(fault);
      }
      await stopWaiting().catch(() => undefined);
    }
    this.isRunning = false;
  }

  private async round(): Promise<SyncStatus> {
    const { access } = await syncState();
    if (!this.fault) this.report({ phase: 'syncing' });
    const couch = isFault(this.fault, 'no-database') ? await reach(access) : connectCouch(access);
    const link = { couch, vault: await openVault(access.key), host: this.hostUntilStopped() };
    const needsSurvey =
      this.key !== access.key || performance.now() - this.surveyedAt > SURVEY_EVERY_MS;
    if (needsSurvey) this.stopListening();
    if (needsSurvey) [this.surveyedAt, this.key] = [performance.now(), access.key];
    if (this.isRetrying) await retryStuck();
    this.isRetrying = false;
    const heard = this.heard.splice(0);
    const { since, hasMore, waiting, fault } = await syncRound(
      link,
      needsSurvey ? undefined : heard,
    );
    [this.since, this.fault, this.retryMs] = [since ?? this.since, undefined, FIRST_RETRY_MS];
    this.isDue ||= hasMore;
    if (!this.listening && !document.hidden && !this.isStopped) void this.listen(link);
    return fault ? { phase: 'fault', fault } : { phase: waiting ? 'waiting' : 'current' };
  }

  private hostUntilStopped(): SyncHost {
    const rest = async (): Promise<void> => {
      await this.host.rest();
      if (this.isStopped) throw new Error('Sync was stopped.');
    };
    return { ...this.host, rest };
  }

  private async listen({ couch }: SyncLink): Promise<void> {
    const { signal } = (this.listening = new AbortController());
    const page = await couch.changes(this.since ?? 'now', signal).catch(() => undefined);
    if (signal.aborted) return;
    this.listening = undefined;
    if (page?.entries.length) {
      this.since = page.since;
      this.heard.push(...page.entries);
      return this.wake();
    }
    // A feed that ends with nothing may be one whose server went away and came back different.
    this.surveyedAt = -Infinity;
    this.timer = setTimeout(() => this.wake(), FIRST_RETRY_MS);
  }

  private fail(fault: unknown): void {
    if (this.isStopped) return;
    [this.fault, this.surveyedAt, this.dueSince] = [fault, -Infinity, undefined];
    this.stopListening();
    this.report({ phase: 'fault', fault });
    clearTimeout(this.timer);
    // Trying a wrong password again and again would get the user locked out.
    if (isFault(fault, 'password') || document.hidden) return;
    this.timer = setTimeout(() => this.wake(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }
}
