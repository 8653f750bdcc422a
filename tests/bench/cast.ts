// A story with a cast of five and ten add-ons, beside the plain one that it is made from.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHRONICLER } from '../../src/lib/engine/memory/summary-prompts';
import { worldSchema } from '../../src/lib/engine/world/schema/world';
import { App } from '../support/app';
import { MockModel, type ChatRequest } from '../support/mock-model';
import { median, prefixReuse } from './figures';
import { launch, PATIENCE_MS, serveApp } from './launch';
import { Probe } from './probe';
import { importWorkload, readWorkload, type Workload } from './workload';

const NAMES = ['Ada', 'Ben', 'Cyril', 'Dora', 'Emil'];
const IDS = NAMES.map((name) => name.toLowerCase());
const TURNS = 20;
/** The cast come and go this often, in messages. */
const SCENE = 25;

/** Five bring a member each. All bring twenty keyed entries, a variable and a behavior. */
function addOnsFor({ lore }: Workload) {
  const words = (n: number) => lore[n % lore.length].content;
  return Array.from({ length: 10 }, (_, n) =>
    worldSchema.parse({
      taleloom: 1,
      name: `Add-on ${n}`,
      cast: NAMES[n] ? [{ name: NAMES[n], text: words(n), knows: words(n + 10) }] : undefined,
      entries: Array.from({ length: 20 }, (_, i) => ({ keys: [`key${n}x${i}`], text: words(i) })),
      variables: { [`count${n}`]: { type: 'number', model: 'read' } },
      behaviors: [{ when: 'turn', then: [{ change: `count${n}: +1` }] }],
    }),
  );
}

async function store(app: App, folder: string, workload: Workload) {
  const { world, story, nodes } = await importWorkload(folder);
  const addOns = addOnsFor(workload);
  const worlds = [world, ...addOns];
  const { url } = app.model;
  const models = [{ id: 'mock', context: 32_000 }];
  const uses = addOns.map(({ id }) => ({ id, from: id }));
  const witnessesAt = (depth: number) => IDS.filter((_, i) => i !== Math.floor(depth / SCENE) % 6);
  await app.seed({
    connections: [{ id: 'mock', provider: 'custom', name: 'Mock', url, model: 'mock', models }],
    worlds: worlds.map((each) => ({ id: each.id, world: each })),
    worldCards: worlds.map(({ id, name }) => ({ id, slug: id, name, updatedAt: Date.now() })),
    stories: [
      { ...story, id: 'plain' },
      { ...story, id: 'cast', addOns: uses },
    ],
    nodes: nodes.flatMap((node) => [
      { ...node, storyId: 'plain' },
      { ...node, storyId: 'cast', witnesses: witnessesAt(node.depth) },
    ]),
  });
}

export async function benchCast(folder: string, scratch: string) {
  const workload = readWorkload(folder);
  const requests: (ChatRequest & { at: number })[] = [];
  const model = await new MockModel().start();
  model.fallback = (request) => {
    if (request.messages[0]?.content === CHRONICLER) return workload.replyAt(model.requests.length);
    return workload.replyAt(requests.push({ ...request, at: performance.now() }));
  };
  const site = await serveApp();
  const browser = await launch(join(scratch, 'profile'));
  try {
    const app = new App(await browser.newPage(), site, model);
    await store(app, folder, workload);
    await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const probe = await Probe.on(app.page);

    const play = async (id: string) => {
      await app.page.goto('about:blank');
      await app.go(`#/play/${id}`);
      const times = [];
      for (let turn = 0; turn < TURNS; turn++) {
        await app.composer.fill(`${NAMES[turn % NAMES.length]}, ${workload.inputAt(turn)}`);
        await probe.settle();
        const at = requests.length;
        const sentAt = await probe.press(
          app.page.getByRole('button', { name: 'Send', exact: true }),
        );
        for (const end = Date.now() + PATIENCE_MS; !requests[at]; await sleep(20))
          if (Date.now() > end) throw new Error(`Turn ${turn + 1} sent no request.`);
        times.push(requests[at].at - sentAt);
        await app.page.getByRole('button', { name: 'Send', exact: true }).waitFor();
      }
      return { sendMs: Math.round(median(times.slice(1))), sent: requests.slice(-TURNS) };
    };
    const [plain, cast] = [await play('plain'), await play('cast')];

    const bySpeaker = NAMES.map((_, n) =>
      cast.sent.filter((__, turn) => turn % NAMES.length === n),
    );
    const isTheirs = ({ messages: [{ content }] }: ChatRequest, n: number) =>
      content.includes(`You play ${NAMES[n]}`) && content === bySpeaker[n][0].messages[0].content;
    return {
      valid:
        requests.length === TURNS * 2 &&
        bySpeaker.every((sent, n) => sent.every((request) => isTheirs(request, n))) &&
        cast.sent.every(
          ({ messages }) => messages.length > 20 && /count9: \d/.test(messages.at(-1).content),
        ),
      sendMs: { plain: plain.sendMs, cast: cast.sendMs },
      ratio: +(cast.sendMs / plain.sendMs).toFixed(2),
      prefixReuse: {
        plain: prefixReuse(plain.sent),
        ...Object.fromEntries(bySpeaker.map((sent, n) => [IDS[n], prefixReuse(sent)])),
      },
    };
  } finally {
    await browser.close();
    site.stop();
    model.stop();
  }
}
