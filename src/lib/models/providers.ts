import { own } from '$lib/base/json';

/** How one provider differs from the rest. What is left out is as plain Chat Completions has it. */
export interface Provider {
  name: string;
  /** Hosted ones need a key. Local ones run on the player's own machine or network. */
  kind: 'hosted' | 'local' | 'other';
  url: string;
  wire?: 'anthropic' | 'gemini';
  keyPage?: string;
  /** Asked along with the model list, where that needs no key. */
  keyCheck?: string;
  /** A route beside `/v1` that needs the key, if the server was started with one. */
  guardedRoute?: string;
  /** The context size to assume where the list has none. */
  context: number;
  /** Where the real context size is, beside `/v1`, if not in the list. */
  contextSource?: 'lmstudio' | 'koboldcpp';
  limitName?: 'max_completion_tokens';
  /** `object` asks for JSON without enforcing a shape. */
  json?: 'object';
  /** It refuses `stream_options`, and reports usage unasked. */
  noStreamOptions?: true;
  noTopK?: true;
  /** The field whose value keeps a story's requests on one cache. */
  cacheKey?: 'prompt_cache_key' | 'session_id';
  /** What switches reasoning off, if not `reasoning_effort: 'none'`. */
  noThinking?: Record<string, unknown>;
  /** Listed models that Chat Completions does not serve. */
  unserved?: RegExp;
  /** Said when it cannot be reached, in the app or on the command line. */
  ports?: string;
  /** What to do when a page cannot reach it. `ORIGIN` stands for the app's own. */
  reach?: string;
  /** How to give it a larger context. */
  widen?: string;
}

export const PROVIDERS = {
  openrouter: {
    name: 'OpenRouter',
    kind: 'hosted',
    url: 'https://openrouter.ai/api/v1',
    keyPage: 'https://openrouter.ai/keys',
    keyCheck: '/key',
    context: 32_768,
    cacheKey: 'session_id',
  },
  openai: {
    name: 'OpenAI',
    kind: 'hosted',
    url: 'https://api.openai.com/v1',
    keyPage: 'https://platform.openai.com/api-keys',
    context: 128_000,
    limitName: 'max_completion_tokens',
    noTopK: true,
    cacheKey: 'prompt_cache_key',
    unserved: /^(?!ft:).*(-pro\b|codex|deep-research|computer-use|-instruct\b)|^(babbage|davinci)/,
  },
  anthropic: {
    name: 'Anthropic',
    kind: 'hosted',
    url: 'https://api.anthropic.com/v1',
    wire: 'anthropic',
    keyPage: 'https://console.anthropic.com/settings/keys',
    context: 200_000,
  },
  gemini: {
    name: 'Gemini',
    kind: 'hosted',
    url: 'https://generativelanguage.googleapis.com/v1beta',
    wire: 'gemini',
    keyPage: 'https://aistudio.google.com/apikey',
    context: 128_000,
  },
  deepseek: {
    name: 'DeepSeek',
    kind: 'hosted',
    url: 'https://api.deepseek.com',
    keyPage: 'https://platform.deepseek.com/api_keys',
    context: 128_000,
    json: 'object',
    noTopK: true,
    noThinking: { thinking: { type: 'disabled' } },
  },
  groq: {
    name: 'Groq',
    kind: 'hosted',
    url: 'https://api.groq.com/openai/v1',
    keyPage: 'https://console.groq.com/keys',
    context: 32_768,
    limitName: 'max_completion_tokens',
    json: 'object',
    noTopK: true,
  },
  mistral: {
    name: 'Mistral',
    kind: 'hosted',
    url: 'https://api.mistral.ai/v1',
    keyPage: 'https://console.mistral.ai/api-keys',
    context: 32_768,
    noStreamOptions: true,
    noTopK: true,
    cacheKey: 'prompt_cache_key',
  },
  ollama: {
    name: 'Ollama',
    kind: 'local',
    url: 'http://localhost:11434/v1',
    // Past its default, Ollama drops old turns without saying so.
    context: 4096,
    noTopK: true,
    reach: 'Start Ollama with OLLAMA_ORIGINS=ORIGIN set.',
    widen: 'Raise the context length in Ollama’s settings, then here under Advanced.',
  },
  lmstudio: {
    name: 'LM Studio',
    kind: 'local',
    url: 'http://localhost:1234/v1',
    context: 4096,
    contextSource: 'lmstudio',
    reach: 'Start its server with “Enable CORS” on, or run: lms server start --cors',
    widen: 'Load the model with a longer context in LM Studio, then pick it here again.',
  },
  llamacpp: {
    name: 'llama.cpp',
    kind: 'local',
    url: 'http://localhost:9931/v1',
    ports: 'Its usual port is 9931, or 8080 in older builds.',
    // Older builds know only the second.
    noThinking: { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } },
    guardedRoute: '/props',
    context: 4096,
    reach: 'Start llama-server, and check its --host and --port.',
    widen: 'Start llama-server with a larger --ctx-size, then pick the model again.',
  },
  koboldcpp: {
    name: 'KoboldCpp',
    kind: 'local',
    url: 'http://localhost:5001/v1',
    context: 4096,
    contextSource: 'koboldcpp',
    reach: 'Start KoboldCpp, and check its --host and --port.',
    widen: 'Start KoboldCpp with a larger --contextsize, then pick the model again.',
  },
  custom: {
    name: 'Another address',
    kind: 'other',
    url: '',
    context: 32_768,
    reach: 'Check the address, that the server is running, and that it allows ORIGIN (CORS).',
  },
} satisfies Record<string, Provider>;

export type ProviderId = keyof typeof PROVIDERS;

/** GPT-5.6 and later. An alias names no version, so is taken for one of them. */
export const NEWER_GPT = /gpt-(5\.([6-9]|\d\d)|[6-9]|[a-z-]*latest)/i;

/** A stored connection whose model is a file run by this browser. */
export const IN_BROWSER = 'browser';

export function findProvider(id: string): Provider | undefined {
  return own<Provider>(PROVIDERS, id);
}
