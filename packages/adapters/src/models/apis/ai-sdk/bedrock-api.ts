import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock'
import { roundedUnder } from '@baton/spec'
import { withCallsAsText } from '../../written/calls-as-text.ts'
import { type Api, type Sending, THINKING_BUDGETS } from '../api.ts'
import { callOptions } from './call-options.ts'
import { keyOf, streamResponse } from './stream-response.ts'

const CACHE_MARK = { bedrock: { cachePoint: { type: 'default' } } }

/** A Bedrock API key, or an access key as ID:SECRET or ID:SECRET:SESSION_TOKEN, which signs for the region in the host. */
function credentialsOf(key: string, root: string) {
  const [accessKeyId, secretAccessKey, sessionToken] = key.split(':')
  if (!secretAccessKey) return { apiKey: key }
  const region = /\.([a-z]+(?:-[a-z]+)+-\d+)\./.exec(new URL(root).hostname)?.[1] ?? 'us-east-1'
  // An empty API key keeps the library from taking the environment's.
  return { apiKey: '', region, accessKeyId, secretAccessKey, sessionToken }
}

function reasoningOf({ settings: { reasoning }, variants }: Sending, isClaude: boolean) {
  if (!reasoning) return {}
  if (reasoning === 'none') return isClaude ? { additionalModelRequestFields: { thinking: { type: 'disabled' } } } : {}
  if (!isClaude) return { reasoningConfig: { type: 'enabled', maxReasoningEffort: reasoning } }
  if (variants.includes('thinking-budget')) {
    return { reasoningConfig: { type: 'enabled', budgetTokens: THINKING_BUDGETS[reasoning] } }
  }
  return { reasoningConfig: { type: 'adaptive', display: 'summarized', maxReasoningEffort: reasoning } }
}

/** Amazon Bedrock's Converse API. */
export const bedrockApi: Api = (sending, exchange, call) => {
  const { provider, settings, request, variants } = sending
  const { root, fetch } = exchange
  const bedrock = createAmazonBedrock({ baseURL: root, fetch, ...credentialsOf(keyOf(provider), root) })
  const isClaude = settings.name.includes('anthropic')
  // Converse takes no calls in the history of a request without tools, and the library would drop them with their results.
  const messages = request.tools.length > 0 ? request.messages : withCallsAsText(request.messages)
  // It has no response format that all of its models take.
  const adapted = { ...sending, request: { ...request, messages, answerType: undefined } }
  const options = callOptions(adapted, isClaude && !variants.includes('no-cache-marks') ? CACHE_MARK : undefined)
  const providerOptions = { bedrock: reasoningOf(sending, isClaude) }
  // The library signs the body, which therefore cannot be unsealed. Exact numbers go as text, but for a type's bounds.
  const plain = { ...options, tools: roundedUnder(/^((exclusiveM|m)(ax|in)imum|multipleOf)$/, options.tools) }
  return streamResponse(bedrock(settings.name), { ...plain, providerOptions }, { provider, exchange, call })
}
