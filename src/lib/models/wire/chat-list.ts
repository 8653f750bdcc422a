import type { ModelFacts, Prices } from '$lib/engine/prompt/model-settings';

interface Listed {
  id: string;
  name?: string;
  context_length?: number | null;
  context_window?: number;
  max_context_length?: number;
  max_model_len?: number;
  meta?: { n_ctx?: number } | null;
  max_completion_tokens?: number;
  top_provider?: { max_completion_tokens?: number | null };
  supported_parameters?: string[];
  capabilities?: { completion_chat?: boolean; function_calling?: boolean; reasoning?: boolean };
  pricing?: { prompt?: string; completion?: string; input_cache_read?: string };
}

/** Lists mix in models that write no text, and most give no other sign of it. */
export const NOT_FOR_TEXT =
  /embed|whisper|\btts\b|dall-e|moderation|transcribe|realtime|gpt-image|gpt-audio|^sora|rerank/i;

function pricesOf({ pricing }: Listed): Prices | undefined {
  const input = Number(pricing?.prompt);
  const output = Number(pricing?.completion);
  // A router whose price depends on the route lists -1.
  if (!(input >= 0 && output >= 0)) return undefined;
  return { input, output, cached: Number(pricing?.input_cache_read) || undefined };
}

export async function listChatModels(
  get: (path: string) => Promise<unknown>,
): Promise<ModelFacts[]> {
  const list = (await get('/models')) as { data: Listed[] | null } | Listed[];
  // Ollama lists null until a model is pulled.
  const models = Array.isArray(list) ? list : list.data === null ? [] : list.data;
  return models
    .filter((model) => model.capabilities?.completion_chat ?? !NOT_FOR_TEXT.test(model.id))
    .map((model) => ({
      id: model.id,
      name: model.name,
      context:
        model.meta?.n_ctx ??
        model.context_length ??
        model.context_window ??
        model.max_context_length ??
        model.max_model_len,
      maxOutput: model.top_provider?.max_completion_tokens ?? model.max_completion_tokens,
      prices: pricesOf(model),
      hasTools:
        model.supported_parameters?.includes('tools') ?? model.capabilities?.function_calling,
      hasSchema: model.supported_parameters?.includes('structured_outputs'),
      hasReasoning:
        model.supported_parameters?.includes('reasoning') ?? model.capabilities?.reasoning,
    }));
}
