// All that the frame may ask of the app. The frame is untrusted, so each message is read by schema.
import { z } from 'zod';
import { nestsDeeperThan } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import { amount, count, id, json, number, text } from '$lib/engine/world/schema/parts';
import { SANDBOX_LIMITS } from './limits';

const name = text.pipe(z.string().max(500));
const none = z.object({});
const level = number.transform((value) => Math.min(Math.max(value, 0), 1));
const scalar = z.union([z.string().max(10_000), z.number(), z.boolean(), z.null()]);

const write = z.object({ target: name, op: z.enum(['set', 'add', 'push']), value: json });
const writes = z.array(write).max(LIMITS.variables);

const params = z
  .record(id, scalar)
  .refine(
    (given) => Object.keys(given).length <= SANDBOX_LIMITS.actionParams,
    `an action takes at most ${SANDBOX_LIMITS.actionParams} parameters`,
  );

/** One thing that the player did in a message's form. `at` leads from the body to its element. */
const formStep = z.object({
  at: z.array(count).max(100),
  kind: z.enum(['click', 'enter', 'choose', 'type']),
  value: z.union([z.string(), z.boolean()]).optional(),
});
export type FormStep = z.output<typeof formStep>;

const CALLS = {
  write: z.object({ writes }),
  switchSlots: z.object({ slots: z.array(z.tuple([name, z.boolean()])).max(1000) }),
  mountSlots: z.object({ slots: z.array(name).max(1000) }),
  executeAction: z.object({ action: name, params: params.optional() }),
  switchGreeting: z.object({ index: count }),
  injectContext: z.object({ text }),

  sendMessage: z.object({ text, note: text.optional() }),
  submitDraft: none,
  setComposerDraft: z.object({ text }),
  stopGeneration: none,
  regenerateMessage: z.object({ message: name.optional() }),
  continueLastMessage: none,
  restartChat: none,
  undo: none,
  editMessage: z.object({ message: name, text }),
  deleteMessage: z.object({ message: name }),
  swipeMessage: z.object({ message: name, direction: z.enum(['left', 'right']) }),
  revertToMessage: z.object({ message: name }),

  complete: z.object({
    messages: z
      .array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: text }))
      .min(1),
    maxTokens: count.optional(),
    includeLorebook: z.union([z.boolean(), z.enum(['all', 'matched'])]).optional(),
    responseFormat: json.optional(),
  }),
  store: z.object({ items: z.array(z.tuple([name, z.string().nullable()])) }),
  fetchAsset: z.object({ file: z.string().max(2000) }),

  playAudio: z.object({
    track: name,
    volume: level.optional(),
    fadeDuration: amount.optional(),
    loop: z.boolean().optional(),
    chainTo: name.optional(),
    maxDuration: amount.optional(),
    duckBgm: z.boolean().optional(),
  }),
  stopAudio: z.object({ track: name.nullish(), fade: amount.optional() }),
  pauseAudio: z.object({ track: name }),
  resumeAudio: z.object({ track: name }),
  setAudioVolume: z.object({ kind: z.enum(['bgm', 'sfx']), volume: level }),

  showToast: z.object({ text, type: z.string().optional() }),
  copyToClipboard: z.object({ text }),
  toggleImmersive: none,
  openPanel: z.object({ panel: z.enum(['model', 'story', 'reread']) }),

  /** For a message's frame: its content's height, and that it must start again to show new values. */
  resize: z.object({ height: count }),
  redraw: none,
  formStep,

  /** The player has pressed something since the last call. It only tells Undo where a move begins. */
  pressed: none,
  alive: none,
  fail: z.object({ message: text, file: name.optional(), line: count.optional() }),
};

export type CallName = keyof typeof CALLS;
export type Args<Name extends CallName> = z.output<(typeof CALLS)[Name]>;
export type CodeWrite = z.output<typeof write>;
export type Handlers = {
  /** `stream` sends part of the answer ahead of the whole. */
  [Name in CallName]: (args: Args<Name>, stream: (text: string) => void) => unknown;
};

/** A call with a `fault` is refused, and the code goes on. */
export type FrameCall = { id: number; name: CallName; args?: unknown; fault?: string };

const envelope = z.object({
  id: z.number().int(),
  name: z.enum(Object.keys(CALLS) as CallName[]),
  args: z.unknown(),
});

/** Throws if the message is none that the runtime would send. */
export function readFrameCall(message: string): FrameCall {
  const { id: callId, name: callName, args } = envelope.parse(JSON.parse(message));
  const call = { id: callId, name: callName };
  // The call's own wrapping takes a few levels, and the gate holds values to the exact limit.
  if (nestsDeeperThan(args, LIMITS.nesting * 2))
    return { ...call, fault: `it is nested past the limit of ${LIMITS.nesting} levels` };
  const { data, error } = CALLS[callName].safeParse(args);
  const issue = error?.issues[0];
  if (!issue) return { ...call, args: data };
  return { ...call, fault: shorten(`${issue.path.join('.')}: ${issue.message}`, 200) };
}
