import type { Service, Session } from '$lib/session/session';
import { listPersonas } from '../personas';
import { listRules } from '../rules/rules';
import { watch } from '../watch';
import { loadStory } from './stories';
import { loadSummaries } from './summaries';
import { loadDraft, watchSaves } from './watch-story';

/** Keeps an open story up with what other tabs save after `seq`, and with its rules and persona. */
export const followLibrary =
  (seq: number): Service =>
  (session) => {
    const { id } = session.snapshot.story;
    const stops = [
      watchSaves(id, seq, (saves) => void session.follow(saves)),
      watch(() => loadDraft(id), session.followDraft),
      watch(
        () => Promise.all([listRules(id), listPersonas()]),
        ([rules, personas]) => {
          const persona = personas.find((each) => each.id === session.snapshot.story.personaId);
          session.refresh({ rules, persona });
        },
      ),
    ];
    return () => stops.forEach((stop) => stop());
  };

/** Reads all that the last writer left, its draft included. */
async function catchUp(session: Session): Promise<void> {
  const { id } = session.snapshot.story;
  const [loaded, draft, summaries] = await Promise.all([
    loadStory(id),
    loadDraft(id),
    loadSummaries(id),
  ]);
  if (loaded) await session.follow({ ...loaded, summaries });
  session.followDraft(draft);
}

/** One tab writes a story. Any other follows it, and takes over when asked or when the first closes. */
export class TabLock {
  private claim = new AbortController();

  constructor(private readonly session: Session) {}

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
        if (how !== 'try') await catchUp(session);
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
