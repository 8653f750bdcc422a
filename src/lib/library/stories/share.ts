import type { Service, Session } from '$lib/session/session';
import { listPersonas } from '../personas';
import { listRules } from '../rules/rules';
import { watch } from '../watch';
import { loadSummaries } from './summaries';
import { loadDraft, loadSavesAfter, watchSaves, watchSummaries } from './watch-story';

/** Keeps an open story up with what other tabs save after `seq`, and with its rules and persona. */
export const followLibrary =
  (seq: number): Service =>
  (session) => {
    const { id } = session.snapshot.story;
    const stops = [
      watch(() => loadDraft(id), session.followDraft),
      watch(
        () => Promise.all([listRules(id), listPersonas()]),
        ([rules, personas]) => {
          const persona = personas.find((each) => each.id === session.snapshot.story.personaId);
          session.refresh({ rules, persona });
        },
      ),
    ];
    // What was saved meanwhile waits in the feed.
    const followOnceWhole = (): void => {
      if (!session.snapshot.isWhole) return;
      stopWaiting();
      stops.push(
        watchSaves(id, seq, (saves) => void session.follow(saves)),
        watchSummaries(id, seq, session.followSummaries),
      );
    };
    const stopWaiting = session.on(({ type }) => type === 'change' && followOnceWhole());
    followOnceWhole();
    return () => [stopWaiting, ...stops].forEach((stop) => stop());
  };

/** Reads all that the last writer left, its draft included. */
async function catchUp(session: Session, seq: number): Promise<void> {
  const { id } = session.snapshot.story;
  const [saves, draft, summaries] = await Promise.all([
    loadSavesAfter(id, seq),
    loadDraft(id),
    loadSummaries(id),
  ]);
  if (saves) await session.follow({ ...saves, summaries });
  session.followDraft(draft);
}

/** One tab writes a story. Any other follows it, and takes over when asked or when the first closes. */
export class TabLock {
  private claim = new AbortController();

  constructor(
    private readonly session: Session,
    /** The place in the feed of changes at which the story was opened. */
    private readonly seq: number,
  ) {}

  readonly service: Service = () => {
    this.request('try');
    return () => this.claim.abort();
  };

  takeOver(): void {
    this.request('steal');
  }

  private request(how: 'try' | 'wait' | 'steal'): void {
    const { session } = this;
    this.claim.abort();
    const { signal } = (this.claim = new AbortController());
    const options = { try: { ifAvailable: true }, wait: { signal }, steal: { steal: true } }[how];
    // There are no locks on a plain-HTTP address. Tabs there still follow each other's saves.
    navigator.locks
      ?.request(`story:${session.snapshot.story.id}`, options, async (lock) => {
        if (!lock) throw new Error('Another tab has the story.');
        if (how !== 'try') await catchUp(session, this.seq);
        session.setFollowing(false);
        if (!signal.aborted)
          await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      .catch(() => {
        if (signal.aborted) return;
        session.setFollowing(true);
        this.request('wait');
      });
  }
}
