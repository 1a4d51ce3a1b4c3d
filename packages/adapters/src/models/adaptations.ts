import { CONTEXT_OVERFLOW } from '@baton/engine'
import { filePartsOf, type ModelRequest, textOf, textParts, toolCallsOf } from '@baton/spec'
import type { Sending, Variant } from './apis/api.ts'
import { withoutReasoning } from './history-for.ts'
import type { Refusal } from './transport/provider-error.ts'
import { toolsInPrompt, withCallsAsText } from './written/calls-as-text.ts'

/** A change to a request that a server has refused. Servers say what they refuse, so no list of models is needed. */
export interface Adaptation {
  /** For the trace. */
  note: string
  /** What of a request it is about, or nothing if that is not sent. It is remembered for requests that are alike in this. */
  about(sending: Sending): unknown
  isAskedFor(refusal: Refusal): boolean
  apply(sending: Sending): Sending
  /** Set if the fault lies in one conversation, and says nothing about the model. */
  isForOneCall?: true
}

const saying = (words: RegExp) => (refusal: Refusal) => refusal.code === 'model-refused' && refusal.says(words)
/** For words that are proof enough, and that servers send with all kinds of status. */
const sayingAnyhow = (words: RegExp) => (refusal: Refusal) => refusal.says(words)

const variant = (name: Variant) => (sending: Sending) => ({ ...sending, variants: [...sending.variants, name] })
const settings = (change: Partial<Sending['settings']>) => (sending: Sending) => ({
  ...sending,
  settings: { ...sending.settings, ...change },
})
const request = (change: (request: ModelRequest) => Partial<ModelRequest>) => (sending: Sending) => ({
  ...sending,
  request: { ...sending.request, ...change(sending.request) },
})

const thinks = ({ settings: { reasoning } }: Sending) => reasoning !== undefined && reasoning !== 'none'
const hasEchoes = ({ request: { messages } }: Sending) =>
  messages.some((message) => message.parts.some((part) => part.type === 'reasoning' || ('echo' in part && part.echo)))

export const USE_RESPONSES: Adaptation = {
  note: 'Called through the Responses API, as the server asked.',
  about: ({ api }) => api === 'chat',
  isAskedFor: sayingAnyhow(/v1\/responses|(use|only).{0,40}responses (api|endpoint)/i),
  apply: (sending) => ({ ...sending, api: 'responses' }),
}

/** In place of `USE_RESPONSES`, behind a gateway that passes on the request for that API but does not serve it. */
export const TOOLS_WITHOUT_REASONING: Adaptation = {
  note: 'Reasoning was turned off: the model takes tools with it only on the Responses API, which this server lacks.',
  about: ({ api, request: { tools } }) => api === 'chat' && tools.length > 0,
  isAskedFor: () => false,
  apply: settings({ reasoning: 'none' }),
}

/** In the order in which they are tried and applied: those that keep more of the request come first. */
export const ADAPTATIONS: Adaptation[] = [
  USE_RESPONSES,
  TOOLS_WITHOUT_REASONING,
  {
    note: 'Called through Chat Completions, since the Responses API does not serve this model.',
    about: ({ api, provider }) => api === 'responses' && !provider.api && provider.preset !== 'compatible',
    isAskedFor: sayingAnyhow(
      /not supported (with|in|by|for) the responses api|OperationNotSupported|(model|operation) (is )?(not |un)supported\W*"/i,
    ),
    apply: (sending) => ({ ...sending, api: 'chat' }),
  },
  {
    note: 'The temperature was left out, since the model refuses it.',
    about: ({ settings: { temperature, topP, reasoning } }) =>
      temperature !== undefined && [temperature, topP, reasoning],
    isAskedFor: (refusal) => saying(/temperature/i)(refusal) && !refusal.says(/cannot both/i),
    apply: settings({ temperature: undefined }),
  },
  {
    note: 'Top P was left out, since the model refuses it.',
    about: ({ settings: { temperature, topP, reasoning } }) => topP !== undefined && [temperature, topP, reasoning],
    isAskedFor: saying(/top_?p\b/i),
    apply: settings({ topP: undefined }),
  },
  {
    note: 'The limit on tokens was sent under the name that the server asked for.',
    about: ({ api, settings: { maxTokens } }) => api === 'chat' && maxTokens !== undefined,
    isAskedFor: saying(/max_completion_tokens/),
    apply: variant('other-token-field'),
  },
  {
    note: 'Usage was not asked for, since the server refuses that. Tokens may be missing.',
    about: ({ api }) => api === 'chat',
    isAskedFor: saying(/stream_options|include_usage/),
    apply: variant('no-stream-options'),
  },
  {
    note: 'The model was not forced to call a tool, since it refuses that. Baton checks that it does.',
    about: ({ request: { toolChoice }, settings: { reasoning } }) => toolChoice && [reasoning],
    isAskedFor: (refusal) => saying(/tool[_ ]?choice|function calling mode/i)(refusal) && !refusal.says(/--\w/),
    apply: request(() => ({ toolChoice: undefined })),
  },
  {
    note: 'The tools were described in the system message, since the server takes none.',
    about: ({ request: { tools } }) => tools.length > 0,
    isAskedFor: sayingAnyhow(
      /(does not|doesn't) support tool(s| use| call)|support tool use|--enable-auto-tool-choice|--tool-call-parser|requires --jinja|function calling is not enabled/i,
    ),
    apply: request(({ system, messages, tools }) => ({
      system: `${system}\n\n${toolsInPrompt(tools)}`,
      messages: withCallsAsText(messages),
      tools: [],
      toolChoice: undefined,
    })),
  },
  {
    note: 'Earlier tool calls went as text, since the server takes them only beside tools.',
    about: ({ request: { tools, messages } }) => tools.length === 0 && messages.flatMap(toolCallsOf).length > 0,
    isAskedFor: saying(/must define `?tools|without `?tools|toolConfig field must be defined/i),
    apply: request(({ messages }) => ({ messages: withCallsAsText(messages) })),
  },
  {
    note: 'The answer type was given in the system message alone, since the server refuses it as a response format.',
    about: ({ request: { answerType } }) => answerType,
    isAskedFor: sayingAnyhow(
      /response_?format|json_schema|text\.format|output_(config\.)?format|response_?schema|structured output|json mode|(parse|compile|load).{0,20}grammar|schema conversion/i,
    ),
    apply: request(() => ({ answerType: undefined })),
  },
  {
    note: 'No summary of the reasoning was asked for, since the server refuses that.',
    about: (sending) => sending.api === 'responses' && thinks(sending),
    isAskedFor: saying(/reasoning[. ]summar/i),
    apply: variant('no-reasoning-summary'),
  },
  {
    note: 'Encrypted reasoning was not asked for, since the model has none.',
    about: ({ api }) => api === 'responses',
    isAskedFor: saying(/encrypted content is not supported|"param":"include/i),
    apply: variant('no-encrypted-reasoning'),
  },
  {
    note: 'The model may drop its earlier thinking, which it refuses once the instructions or the tools have changed.',
    about: (sending) => sending.api === 'anthropic' && hasEchoes(sending),
    isAskedFor: saying(/bound to a different/i),
    apply: variant('drop-unbound-thinking'),
  },
  {
    note: 'Earlier reasoning was not sent back, since the server no longer accepts it.',
    about: hasEchoes,
    isAskedFor: sayingAnyhow(
      /bound to a different|invalid .?signature|(corrupted|invalid) thought.signature|encrypted.content|without its required|item with id .{0,80} not found/i,
    ),
    apply: request(({ messages }) => ({ messages: withoutReasoning(messages) })),
    isForOneCall: true,
  },
  {
    note: 'Earlier reasoning was not sent back, since the server takes none.',
    about: hasEchoes,
    isAskedFor: (refusal) =>
      saying(/messages.{0,120}reasoning|reasoning_?content/i)(refusal) && !refusal.says(/passed back|missing/i),
    apply: request(({ messages }) => ({ messages: withoutReasoning(messages) })),
  },
  {
    note: 'Reasoning was turned off, since the model cannot go on from calls that it did not reason about.',
    about: ({ request: { messages } }) => messages.at(-1)?.role === 'tool',
    isAskedFor: saying(
      /must start with a thinking block|expected .?thinking|must be passed back|reasoning_content is missing/i,
    ),
    apply: settings({ reasoning: 'none' }),
    isForOneCall: true,
  },
  {
    note: 'Reasoning was asked for as a budget of tokens, since the model takes no level.',
    about: (sending) =>
      ['anthropic', 'gemini', 'bedrock'].includes(sending.api) && thinks(sending) && [sending.settings.reasoning],
    isAskedFor: saying(/adaptive|effort|thinking.?level|output_config/i),
    apply: variant('thinking-budget'),
  },
  {
    note: 'The reasoning setting was left out, since the model refuses it.',
    about: ({ settings: { reasoning } }) => reasoning,
    isAskedFor: saying(/reasoning|think|effort|budget/i),
    apply: settings({ reasoning: undefined }),
  },
  {
    note: 'The prompt was not marked for caching, since the server refuses that.',
    about: ({ api }) => api === 'anthropic' || api === 'bedrock',
    isAskedFor: sayingAnyhow(/cache_control|cachePoint|prompt caching/i),
    apply: variant('no-cache-marks'),
  },
  {
    note: 'The system message went as part of the first message, since the model takes none.',
    about: ({ request: { system } }) => system !== '',
    isAskedFor: sayingAnyhow(
      /support '?(system|developer)\b|system (role|messages?) (is |are )?not supported|developer instruction is not enabled/i,
    ),
    apply: request(({ system, messages: [first, ...rest] }) => ({
      system: '',
      messages: [
        { role: 'user', parts: [...textParts(`${system}\n\n${textOf(first)}`), ...filePartsOf(first)] },
        ...rest,
      ],
    })),
  },
  {
    note: "An empty answer was put after the tools' results, since the server takes no user message there.",
    about: ({ api, request: { messages } }) => api === 'chat' && messages.some(({ role }) => role === 'tool'),
    isAskedFor: sayingAnyhow(/role .{0,2}user.{0,2} after role .{0,2}tool|roles must alternate/i),
    apply: variant('answer-after-tools'),
  },
  {
    note: 'The context was made larger, since the prompt did not fit.',
    about: ({ api }) => api === 'ollama',
    isAskedFor: ({ code }) => code === CONTEXT_OVERFLOW,
    apply: variant('larger-context'),
    isForOneCall: true,
  },
]
