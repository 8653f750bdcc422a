import { isReply, type StoryNode } from '$lib/engine/story/node';

/**
 * One press in a world's own screen. Its code may make several calls for it, which Undo takes back
 * as one. A write that comes with no new press answers the move before it, and joins that.
 */
export class Press {
  /** The newest node of the move that it began, until that move has a reply. */
  private end?: string;

  constructor(private isUsed = false) {}

  get joinsWrite(): boolean {
    return this.isUsed;
  }

  /** Whether it began the move that ends here, and has not yet had its reply. */
  isOpenAt(head: StoryNode | undefined): boolean {
    return this.end !== undefined && this.end === head?.id;
  }

  made(node: StoryNode, after: StoryNode | undefined): void {
    const isOwn = !this.isUsed || this.isOpenAt(after);
    this.end = isOwn && !isReply(node) ? node.id : undefined;
    this.isUsed = true;
  }

  /** It moved through the story, and so begins no move of its own. */
  spend(): void {
    this.end = undefined;
    this.isUsed = true;
  }
}
