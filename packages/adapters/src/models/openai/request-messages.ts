import { createHash } from 'node:crypto'
import type { ModelRequest } from '@baton/spec'
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions'
import type { Provider } from '../provider.ts'
import { dialects } from './dialects.ts'

function shortCallId(id: string): string {
  return /^[a-zA-Z0-9]{9}$/.test(id) ? id : createHash('sha256').update(id).digest('hex').slice(0, 9)
}

/** The conversation as this provider accepts it. The request itself is not changed. */
export function requestMessages({ system, messages }: ModelRequest, provider: Provider): ChatCompletionMessageParam[] {
  const dialect = dialects[provider.preset]
  const callId = (id: string) => (dialect.shortCallIds ? shortCallId(id) : id)
  const sent: ChatCompletionMessageParam[] = system ? [{ role: 'system', content: system }] : []

  for (const message of messages) {
    if (message.role === 'user') {
      if (dialect.answerAfterTools && sent.at(-1)?.role === 'tool') sent.push({ role: 'assistant', content: '…' })
      sent.push({ role: 'user', content: message.text })
    } else if (message.role === 'tool') {
      sent.push({ role: 'tool', tool_call_id: callId(message.callId), content: message.text })
    } else {
      const echoes = message.provider === provider.name
      const calls = (message.toolCalls ?? []).map((call) => ({
        ...(echoes && call.echo),
        id: callId(call.id),
        type: 'function' as const,
        function: { name: call.name, arguments: call.arguments },
      }))
      sent.push({
        ...(echoes && message.echo),
        role: 'assistant',
        // Several services refuse an assistant message that holds nothing.
        ...(calls.length > 0 ? { content: message.text || null, tool_calls: calls } : { content: message.text || '…' }),
      })
    }
  }
  return sent
}
