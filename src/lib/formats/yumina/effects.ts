import { isTable, own, type Json } from '$lib/base/json';
import { NOTICE_STYLES } from '$lib/engine/world/schema/behavior';
import type { AudioCue, Effect, SwitchTarget } from '$lib/engine/world/types';
import { asFlag, asText, compact, Loose, unless } from '../common/loose';
import { readYuminaChange } from './changes';
import { withParamMacros } from './conditions';
import type { Context } from './context';

const CUES = ['play', 'stop', 'crossfade', 'volume'] as const;
const STYLE_ALIASES: Record<string, string> = { success: 'achievement', error: 'danger' };

/** An event that stands for a picture card. A behavior of its own shows it, once. */
export const MOMENT = 'ui:moment';

const words = (from: Loose, ...keys: string[]): string => withParamMacros(from.text(...keys) ?? '');

/** A value that is either the text itself or an object that holds it. */
const holding = (value: Json | undefined, key: string): Loose =>
  new Loose(isTable(value) ? value : { [key]: value });

function notice(from: Loose): Effect {
  const named = from.choice('style') ?? 'info';
  const style = NOTICE_STYLES.find((known) => known === (own(STYLE_ALIASES, named) ?? named));
  return compact({ notify: words(from, 'message'), style: unless(style, 'info') });
}

function instruction(from: Loose, id: string | undefined): Effect {
  const once = from.flag('persistent') === false ? 1 : undefined;
  return compact({ instruct: words(from, 'content'), id, turns: from.count('duration') || once });
}

function cue(from: Loose): AudioCue | undefined {
  const named = from.choice('action');
  const action = CUES.find((known) => known === named);
  const audio = from.word('trackId') ?? (action === 'stop' ? '*' : undefined);
  if (!audio) return undefined;
  return compact({
    audio,
    do: unless(action, 'play'),
    seconds: from.number('fadeDuration', 0),
    volume: from.number('volume', 0, 1),
    chain: from.word('chainTo'),
  });
}

const toggle = (target: SwitchTarget, on: boolean | undefined): Effect =>
  on === false ? { switchOff: target } : { switchOn: target };

function readSystemPath(path: string, value: Json | undefined): Effect | undefined {
  const [, head, id] = /^@([^.]+\.[^.]+)(?:\.(.+))?$/.exec(path) ?? [];
  const on = asFlag(value) ?? Boolean(value);
  switch (head) {
    case 'prompt.directive':
      if (value && value !== 'false') return instruction(holding(value, 'content'), id);
      return id ? { removeInstruction: id } : undefined;
    case 'prompt.entry':
      return id ? toggle({ entry: id }, on) : undefined;
    case 'rules.disabled':
      return id ? toggle({ behavior: id }, !on) : undefined;
    case 'vars.enabled':
      return id ? toggle({ variable: id }, on) : undefined;
    case 'worldbooks.on':
      return id ? toggle({ group: id }, on) : undefined;
    case 'prompt.context':
    case 'ai.context':
      return { context: words(holding(value, 'message'), 'message', 'content') };
    case 'ui.notification':
      return notice(holding(value, 'message'));
    case 'audio.bgm':
    case 'audio.sfx':
    case 'audio.ambient':
      return cue(holding(value, 'trackId'));
    case 'audio.stop':
      return { audio: (typeof value === 'string' && asText(value)?.trim()) || '*', do: 'stop' };
    default:
      return undefined;
  }
}

function readEmitted(event: Loose): Effect | undefined {
  const type = event.word('type');
  if (type === 'ai:context') return { context: words(event, 'message', 'content') };
  if (type === 'ui:notification') return notice(event);
  if (type === 'audio:play') return cue(event);
  return type ? compact({ raise: type, params: event.rest() }) : undefined;
}

/** A rule's action or a reaction's effect, or undefined if we have nothing like it. */
export function readEffect(effect: Loose, behavior: string, context: Context): Effect | undefined {
  const type = effect.choice('type');
  switch (type) {
    case 'set':
    case 'modify-variable': {
      const path = effect.word('path', 'variableId');
      if (path?.startsWith('@')) {
        effect.take('operation');
        return readSystemPath(path, effect.take('value'));
      }
      const change = path && readYuminaChange(effect, path, context);
      return change ? { change } : undefined;
    }
    case 'emit':
      return readEmitted(new Loose(effect.take('event')));
    case 'inject-directive':
      return instruction(effect, effect.word('directiveId'));
    case 'remove-directive':
      return { removeInstruction: effect.word('directiveId') ?? behavior };
    case 'toggle-entry':
    case 'toggle-rule': {
      const id = effect.word('entryId', 'ruleId');
      if (!id) return undefined;
      const target = type === 'toggle-entry' ? { entry: id } : { behavior: id };
      return toggle(target, effect.flag('enabled'));
    }
    case 'send-context':
      return { context: words(effect, 'message') };
    case 'notify-player':
      return notice(effect);
    case 'play-audio':
      return cue(effect);
    default:
      return undefined;
  }
}
