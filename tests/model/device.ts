import { runCode } from '$lib/sandbox/interpreter/run-code';
import { Session } from '$lib/session/session';
import type { Library } from '../support/library';

/** A library with one story open in two tabs. The first writes, and the second follows it. */
export class Device {
  writer!: Session;
  follower!: Session;

  constructor(
    readonly library: Library,
    readonly storyId: string,
  ) {}

  async open() {
    const { library, storyId } = this;
    return new Session({
      ...(await library.loadOpenedStory(storyId)),
      store: library.storyStore,
      runCode,
    });
  }

  async reload() {
    [this.writer, this.follower] = [await this.open(), await this.open()];
    this.follower.setFollowing(true);
  }

  /** What the tab lock and the feed of changes do in the app. */
  async catchUp() {
    const opened = await this.library.loadOpenedStory(this.storyId);
    const { story, world, draft = { text: '' } } = opened;
    const { nodes, summaries } = (await opened.loadRest?.()) ?? opened;
    for (const tab of [this.writer, this.follower]) {
      tab.refresh({ world });
      await tab.follow({ story, nodes, summaries });
      tab.followDraft(draft);
    }
  }

  async switchTabs() {
    this.writer.setFollowing(true);
    await this.catchUp();
    [this.writer, this.follower] = [this.follower, this.writer];
    this.writer.setFollowing(false);
  }

  /** Makes room, and saves what was waiting for it. */
  async freeDisk() {
    this.library.disk.isFull = false;
    if (this.writer.snapshot.saveError) await this.writer.saveAgain();
  }
}
