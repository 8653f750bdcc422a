// Optional parameters that every protocol has, under its own names.
import type { Sampling } from '$lib/engine/prompt/model-settings';
import type { WireCall, OptionalParameter } from './adapter';

export const SAMPLING_NAMES: Record<keyof Sampling, string> = {
  temperature: 'Temperature',
  topP: 'Top P',
  topK: 'Top K',
  frequencyPenalty: 'Frequency penalty',
  presencePenalty: 'Presence penalty',
};

/** What is set of the sampling, under the protocol's names. */
export function samplingOf(call: WireCall, rename: (name: string) => string): object {
  const { sampling, background, schema, provider, optional } = call;
  const names = Object.keys(SAMPLING_NAMES) as (keyof Sampling)[];
  const entries = names.map((setting) => {
    const name = rename(setting);
    const offer = {
      name,
      aliases: setting.endsWith('Penalty') ? ['penalty'] : [],
      label: background || schema ? undefined : `your ${SAMPLING_NAMES[setting]} setting`,
    };
    return [
      name,
      optional(offer, setting === 'topK' && provider.noTopK ? undefined : sampling[setting]),
    ];
  });
  return Object.fromEntries(entries);
}

export const schemaOffer = (name: string, ...aliases: string[]): OptionalParameter => ({
  name,
  aliases: ['schema', ...aliases],
  label: 'a fixed shape for answers',
});

/** Where the player did not ask for it, it must not be what makes a request fail. */
export const reasoningOffer = (
  call: WireCall,
  name: string,
  ...aliases: string[]
): OptionalParameter => ({
  name,
  aliases,
  ...(call.isReasoningChosen ? { label: 'your Reasoning setting' } : { isSuspect: true }),
});
