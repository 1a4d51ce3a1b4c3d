import type { OAuthSettings } from '@baton/spec'
import type { ToolUse } from '../tools/tool-use.ts'

export type { SignIn } from './oauth-client.ts'
export { isUsable, type Token, type TokenPlace, type TokenStore, tokenPlace } from './token-store.ts'

export async function openOAuthClient(use: ToolUse, settings: OAuthSettings) {
  const { OAuthClient } = await import('./oauth-client.ts')
  return new OAuthClient(use, settings)
}
