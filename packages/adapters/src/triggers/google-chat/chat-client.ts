import { BatonError, type GoogleChatTrigger, readJson } from '@baton/spec'
import { auth, chat } from '@googleapis/chat'
import type { ToolUse } from '../../tools/tool-use.ts'
import { credential } from '../service-fetch.ts'
import { apiOf, googleFetch } from './google-fetch.ts'

const SCOPE = 'https://www.googleapis.com/auth/chat.bot'

/** The last token for each address and key, with which a new client starts. */
const tokens = new Map<string, InstanceType<typeof auth.JWT>['credentials']>()

function readKey(json: string): { email: string; key: string } {
  try {
    const { client_email: email, private_key: key } = readJson<Record<string, string>>(json)
    if (typeof email === 'string' && typeof key === 'string') return { email, key }
  } catch {
    // The parser's message would quote the secret.
  }
  throw new BatonError(
    'invalid-key',
    "The secret is not a service account's key. Enter the whole text of its JSON file.",
  )
}

export function chatClient(trigger: GoogleChatTrigger, use: ToolUse) {
  const { email, key } = readKey(credential(use, trigger.serviceAccount, apiOf(trigger)))
  const transporterOptions = { fetchImplementation: googleFetch(trigger, use) }
  const jwt = new auth.JWT({ email, key, scopes: [SCOPE], transporterOptions })
  const id = `${apiOf(trigger)} ${key}`
  jwt.credentials = { ...jwt.credentials, ...tokens.get(id) }
  jwt.on('tokens', (issued) => tokens.set(id, issued))
  return {
    email,
    spaces: chat({ version: 'v1', auth: jwt, retry: false }).spaces,
    accessToken: async () => (await jwt.getAccessToken()).token,
    forgetToken: () => tokens.delete(id),
  }
}
