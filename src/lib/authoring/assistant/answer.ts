// Reads what the model wrote into calls. Nothing here touches a world.
import { isTable, own, type Json } from '$lib/base/json';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import { readContainer } from '$lib/base/read-value';
import { shorten } from '$lib/base/text';
import { validate } from '$lib/engine/world/validate';
import type { z } from 'zod';
import { CALLS, type AssistantCall } from './calls';
import { dataById, WHOLE_KINDS } from '../parts/changes';
import { holdsWorld, readPastedWorld } from './pasted-world';

export interface Output {
  text: string;
  tools: { name: string; input: string }[];
  isCut: boolean;
}

export interface Answer {
  say: string;
  calls: AssistantCall[];
  /** The model means to go on. */
  more: boolean;
  /** Calls that could not be read, while others could. */
  faults: string[];
  /** Plain words: neither tool calls nor JSON. */
  isProse?: true;
}

/** Nothing of such an answer is used. Its message is for the model and the creator alike. */
export class Unreadable extends Error {}

const JSON_START = /\{\s*["']?(?:say|calls|more|tool)["']?\s*:/;
const THINKS_FIRST = /^\s*(?:<|\[THINK\])|^(?:(?!<think>)[^{])*<\/think>/i;

/** A repair would close a cut object too, and pass half an edit off as a whole one. */
function wholeObject(text: string): Json {
  let [depth, quote] = [0, ''];
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (quote) {
      if (char === '\\') at++;
      else if (char === quote) quote = '';
    } else if (char === '"' || char === "'") quote = char;
    else if (char === '{' || char === '[') depth++;
    else if ((char === '}' || char === ']') && --depth === 0) {
      const value = readContainer(text.slice(0, at + 1));
      if (value !== undefined) return value;
      throw new Unreadable('The answer was not valid JSON.');
    }
  }
  throw new Unreadable('The answer’s JSON stopped before its end.');
}

function readCalls(written: Json[]): Pick<Answer, 'calls' | 'faults'> {
  const [calls, faults]: [AssistantCall[], string[]] = [[], []];
  for (const each of written) {
    const tool = isTable(each) && typeof each.tool === 'string' ? each.tool : '';
    const schema = own<z.ZodType>(CALLS, tool);
    const result = schema && validate(schema, each);
    if (result?.value) calls.push({ ...result.value, tool } as AssistantCall);
    else {
      const cause =
        result?.problems[0]?.message ?? `"tool" must be one of ${Object.keys(CALLS).join(', ')}.`;
      const { kind, id } = isTable(each) ? each : { kind: '', id: '' };
      const named = [tool, kind, id].filter((part) => part && typeof part === 'string').join(' ');
      faults.push(`A call${named && ` (${shorten(named, 80)})`} could not be read: ${cause}`);
    }
  }
  return { calls, faults };
}

/** Some models write a whole world whatever they are told. It adds and replaces, and removes nothing. */
function asPuts(text: string): Answer {
  const { value: world, problems } = readPastedWorld(text);
  if (!world) {
    const causes = problems.slice(0, 5).map(({ where, message }) => `${where}: ${message}`);
    throw new Unreadable(`The world in the answer could not be read. ${causes.join(' ')}`);
  }
  const calls = WHOLE_KINDS.flatMap((kind) =>
    [...dataById(world, kind)].map(([id, value]): AssistantCall => ({
      tool: 'put',
      kind,
      id,
      value,
    })),
  );
  return { say: '', calls, more: false, faults: [] };
}

export function readAnswer({ text, tools, isCut }: Output): Answer {
  if (isCut) throw new Unreadable('The answer ran past the model’s output limit.');
  // An entry may well mention such a tag, so only an answer that opens with thinking is split.
  const spoken = (
    THINKS_FIRST.test(text) ? splitThinking(text).spoken.replaceAll(GAP, '') : text
  ).trim();
  if (tools.length) {
    const written = tools.map(({ name, input }) => ({
      ...(wholeObject(input) as object),
      tool: name,
    }));
    return { say: spoken, more: true, ...readCalls(written) };
  }
  const start = spoken.search(JSON_START);
  if (start >= 0) {
    const isInList = /\[\s*$/.exec(spoken.slice(Math.max(0, start - 20), start))?.[0] ?? '';
    const data = wholeObject(spoken.slice(start - isInList.length));
    const fields = isTable(data) && !('tool' in data) ? data : { calls: data };
    const say = typeof fields.say === 'string' ? fields.say : '';
    return {
      say,
      more: fields.more === true,
      ...readCalls([fields.calls ?? []].flat(1) as Json[]),
    };
  }
  if (holdsWorld(spoken)) return asPuts(spoken);
  if (!spoken) throw new Unreadable('The answer was empty.');
  if (/^(?:```\w*\s*)?[[{]\s*["{]/.test(spoken))
    throw new Unreadable('The answer was JSON, but not in the form that was asked for.');
  return { say: spoken, calls: [], more: false, faults: [], isProse: true };
}
