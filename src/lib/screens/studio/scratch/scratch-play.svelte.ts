import { untrack } from 'svelte';
import type { Story } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import { scriptedModel } from '$lib/models/scripted';
import type { Narrator } from '$lib/session/turn/narrator';
import type { Session } from '$lib/session/session';
import { narratorFor } from '$lib/library/connections/narrator';
import { Play } from '$lib/components/play/play.svelte';
import type { Draft } from '../draft/draft.svelte';

export const playtests = $state({
  /** Counts fresh starts, so that whatever shows a playtest asks for the new one. */
  restarts: 0,
});

/** A story in memory that follows a draft, and whose replies the creator may type. */
export class ScratchPlay extends Play {
  replies = $state<'typed' | 'model'>('typed');
  /** Set while a typed reply is awaited. Giving it nothing calls the turn off. */
  answer = $state.raw<(reply?: string) => void>();
  readonly close: () => void;

  constructor(
    session: Session,
    private readonly edited: Draft,
  ) {
    super(session, (story) => this.narrator(story));
    this.close = $effect.root(() => {
      $effect(() => {
        const { settled } = edited;
        untrack(() => void this.follow(settled));
      });
    });
  }

  override stop(): void {
    this.answer?.();
    super.stop();
  }

  /** Until the first move, starting values and the opening's text follow edits too. */
  private async follow(world: World): Promise<void> {
    const { session } = this;
    if (world === session.snapshot.world) return;
    session.refresh({ world });
    await session.renewOpening();
  }

  private async narrator(story: Story): Promise<Narrator | undefined> {
    const narrator = this.replies === 'model' ? await narratorFor(story) : await this.typed();
    await this.follow(this.edited.world);
    return narrator;
  }

  private async typed(): Promise<Narrator | undefined> {
    const reply = await new Promise<string | undefined>((resolve) => (this.answer = resolve));
    this.answer = undefined;
    return reply === undefined ? undefined : { model: scriptedModel(reply) };
  }
}
