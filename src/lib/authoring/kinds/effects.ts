// What each kind of effect names.
import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import { effectKind } from '$lib/engine/behaviors/effects/table';
import type { Effect, EffectKind, EffectOf, SwitchTarget } from '$lib/engine/world/types';
import { inChange } from './change';
import type { Collector } from './collector';

type Mentions<Kind extends EffectKind> = (effect: EffectOf<Kind>, add: Collector) => void;

const use = 'switches';

function inSwitch(target: SwitchTarget, add: Collector): void {
  const [kind, id] = switchedItem(target);
  if (kind === 'variable') add.at(kind).target(id, { use });
  else if (kind !== 'slot') add.at(kind).id(kind, id, { use });
}

const EFFECTS: { [Kind in EffectKind]: Mentions<Kind> } = {
  change: inChange,
  notify: ({ notify }, add) => add.at('notify').text(notify),
  instruct: ({ instruct }, add) => add.at('instruct').prose(instruct),
  removeInstruction: ({ removeInstruction: id }, add) =>
    add.at('removeInstruction').id('behavior', id, { use: 'quotes', optional: true }),
  context: ({ context }, add) => add.at('context').prose(context),
  switchOn: ({ switchOn }, add) => inSwitch(switchOn, add.at('switchOn')),
  switchOff: ({ switchOff }, add) => inSwitch(switchOff, add.at('switchOff')),
  audio({ audio, chain }, add) {
    add.at('audio').id('track', audio, { use, optional: audio === '*' });
    add.at('chain').id('track', chain, { use });
  },
  background: ({ background }, add) => add.at('background').id('background', background, { use }),
  picture: ({ picture }, add) => add.at('picture').id('picture', picture, { use }),
  raise: ({ params }, add) => add.at('params').text(params),
  end: (effect, add) => add.text(effect),
  let(effect, add) {
    for (const [name, source] of Object.entries(effect.let)) {
      add.at('let', name).expression(source, { mayRoll: true });
      add.bind(name, source);
    }
  },
  if(effect, add) {
    add.at('if').expression(effect.if, { mayRoll: true });
    inEffects(effect.then, add.at('then'));
    inEffects(effect.else, add.at('else'));
  },
};

export function inEffects(effects: Effect[] | undefined, add: Collector): void {
  effects?.forEach((effect, i) => {
    add.at(i).effect(effect);
    (EFFECTS[effectKind(effect)] as Mentions<EffectKind>)(effect, add.at(i));
  });
}
