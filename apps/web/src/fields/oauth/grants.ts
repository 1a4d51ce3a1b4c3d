import type { OAuthSettings } from '@baton/spec'

export const GRANTS: Record<OAuthSettings['grant'], { label: string; hint: string }> = {
  clientCredentials: { label: 'Client credentials', hint: 'Baton signs in as itself, with a client ID and secret.' },
  authorizationCode: { label: 'Authorization code', hint: 'You sign in once, and every run acts as your account.' },
}
