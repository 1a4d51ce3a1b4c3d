import { baseUrlOf, GOOGLE_CHAT_API, type GoogleChatTrigger } from '@baton/spec'
import type { ToolUse } from '../../tools/tool-use.ts'
import { serviceFetch } from '../service-fetch.ts'

export const apiOf = ({ apiUrl }: GoogleChatTrigger): string => baseUrlOf(apiUrl, GOOGLE_CHAT_API)

/** Another `apiUrl` stands in for every one of Google's hosts: those for tokens and keys too. */
export function googleFetch(trigger: GoogleChatTrigger, use: ToolUse): typeof fetch {
  const api = apiOf(trigger)
  return (input, init) => {
    const url = String(input)
    return serviceFetch(use)(api === GOOGLE_CHAT_API ? url : url.replace(/^https:\/\/[^/]+/, () => api), init)
  }
}
