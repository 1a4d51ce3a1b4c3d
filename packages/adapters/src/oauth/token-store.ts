import { createHash } from 'node:crypto'
import { type OAuthSettings, parseHost, writeJson } from '@baton/spec'

export interface Token {
  accessToken: string
  refreshToken?: string
  /** Both are in milliseconds since 1970, and absent if the server named no lifetime. */
  renewAt?: number
  expiresAt?: number
  /** With client credentials, a hash of the client secret that obtained it. */
  secretHash?: string
}

export interface TokenPlace {
  projectId: string
  key: string
}

/** Where OAuth tokens are kept. */
export interface TokenStore {
  read(place: TokenPlace): Promise<Token | undefined>
  /**
   * Stores what `change` makes of the token, and returns it; undefined removes it. No other process changes the token
   * meanwhile, so a refresh token is spent once.
   */
  update(
    place: TokenPlace,
    change: (token: Token | undefined) => Promise<Token | undefined>,
  ): Promise<Token | undefined>
}

/** The longest that a request for a token takes, and with it an update. */
export const TOKEN_REQUEST_MS = 20_000

export const hashOf = (value: unknown): string => createHash('sha256').update(writeJson(value)).digest('hex')

const asSet = (values: unknown[] = []) => [...new Set(values)].sort()

/** A token belongs to the settings that it was issued for, so no edit can send it to another host. */
export const tokenPlace = (projectId: string, settings: OAuthSettings): TokenPlace => ({
  projectId,
  key: hashOf([
    ...[settings.grant, settings.tokenUrl, settings.authorizeUrl, settings.clientId].map((text) => text?.trim()),
    ...[settings.clientSecret?.secret, settings.audience, settings.resource].map((text) => text?.trim()),
    asSet(settings.scopes),
    asSet(settings.hosts?.map(parseHost)),
  ]),
})

/** Whether a call can be signed in without a person. */
export const isUsable = (token: Token | undefined): token is Token =>
  token !== undefined && (token.refreshToken !== undefined || Date.now() < (token.expiresAt ?? Infinity))
