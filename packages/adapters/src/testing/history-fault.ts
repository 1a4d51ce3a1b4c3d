import { isRecord, parseJson } from '@baton/spec'

export interface WireMessage {
  role: string
  content?: string | null
  tool_calls?: { id: string; function: { name: string; arguments: string }; [field: string]: unknown }[]
  tool_call_id?: string
  [field: string]: unknown
}

/** Why a real server would refuse this history, or undefined if it would not. */
export function historyFault(messages: WireMessage[]): string | undefined {
  if (!Array.isArray(messages) || messages.length === 0) return 'There are no messages.'
  const used = new Set<string>()
  const unanswered = new Set<string | undefined>()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (!unanswered.delete(message.tool_call_id)) return `The result "${message.tool_call_id}" follows no such call.`
      continue
    }
    if (unanswered.size > 0) break
    for (const { id, function: call } of message.tool_calls ?? []) {
      if (!id || used.has(id)) return `The call id "${id}" is empty or repeated.`
      if (typeof call.arguments !== 'string' || !isRecord(parseJson(call.arguments))) {
        return `The arguments of the call "${id}" are not a JSON object in a string.`
      }
      used.add(id)
      unanswered.add(id)
    }
  }
  return unanswered.size > 0 ? `The call "${[...unanswered][0]}" has no result.` : undefined
}
