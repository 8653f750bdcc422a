import { untrack } from 'svelte';
import { scriptOf } from '$lib/authoring/tests/record';
import { Play } from '$lib/components/play/play.svelte';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Story } from '$lib/engine/story/story';
import { hostOf } from '$lib/engine/world/joined';
import type { Script, World } from '$lib/engine/world/types';
import { narratorFor } from '$lib/library/connections/narrator';
import { scriptedModel } from '$lib/models/scripted';
import type { Session } from '$lib/session/session';
import type { Narrator } from '$lib/session/turn/narrator';
import type { WorldDraft } from '../draft/draft.svelte';
import { renamerBetween } from './renames';

export const playtests = $state({
  /** Counts fresh starts, so that whatever shows a playtest asks for the new one. */
  restarts: 0,
});

/** A story in memory that follows a draft, and whose replies the creator may type. */
export class ScratchPlay extends Play {
  replies = $state<'typed' | 'model'>('typed');
  /** Set while a typed reply is awaited. Giving it nothing calls the turn off. */
  answer = $state.raw<(reply?: string) => void>();
  /** Set while the creator is asked which actions the player's words are. */
  reading = $state.raw<(attempts?: Attempt[]) => void>();
  readonly close: () => void;
  private readonly renames: ((script: Script) => Script)[] = [];

  constructor(
    session: Session,
    private readonly edited: WorldDraft,
  ) {
    super(session, (story) => this.narrator(story));
    this.close = $effect.root(() => {
      $effect(() => {
        const { played } = edited;
        untrack(() => void this.follow(played));
      });
    });
  }

  /** What has been played, under today's ids. */
  get script(): Script {
    const { steps, ...setup } = scriptOf(this.session);
    const input = this.path[0]?.input;
    const answers = input?.kind === 'opening' ? input.answers : undefined;
    const played: Script = { ...setup, ...(answers && { answers }), steps };
    return this.renames.reduce((script, rename) => rename(script), played);
  }

  override stop(): void {
    super.stop();
    this.answer?.();
    this.reading?.();
  }

  /** Until the first move, starting values and the opening's text follow edits too. */
  private async follow(world: World): Promise<void> {
    const { session } = this;
    if (world === session.snapshot.world) return;
    const rename = renamerBetween(hostOf(session.snapshot.world), hostOf(world));
    if (rename) this.renames.push(rename);
    session.refresh({ world });
    await session.renewOpening();
  }

  private async narrator(story: Story): Promise<Narrator | undefined> {
    const narrator = this.replies === 'model' ? await narratorFor(story) : await this.typed();
    await this.follow(this.edited.joined(this.edited.world));
    return narrator;
  }

  private async typed(): Promise<Narrator | undefined> {
    if (this.edited.joined(this.edited.world).actions?.some(({ means }) => means))
      return this.refereed();
    const reply = await this.nextReply();
    return reply === undefined ? undefined : { model: scriptedModel(reply) };
  }

  /** The reply is asked for inside the turn, so that it is written with the rulings in sight. */
  private refereed(): Narrator {
    const nextReply = (): Promise<string | undefined> => this.nextReply();
    return {
      referee: async (_, signal) => {
        const attempts = await new Promise<Attempt[] | undefined>(
          (resolve) => (this.reading = resolve),
        );
        this.reading = undefined;
        signal.throwIfAborted();
        return attempts ?? [];
      },
      model: {
        ...scriptedModel(''),
        async *stream(request) {
          const reply = await nextReply();
          request.signal?.throwIfAborted();
          yield* scriptedModel(reply ?? '').stream(request);
        },
      },
    };
  }

  private async nextReply(): Promise<string | undefined> {
    const reply = await new Promise<string | undefined>((resolve) => (this.answer = resolve));
    this.answer = undefined;
    return reply;
  }
}
