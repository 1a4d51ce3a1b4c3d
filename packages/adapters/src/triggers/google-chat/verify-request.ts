import { BatonError, type GoogleChatTrigger, settingText } from '@baton/spec'
import { createRemoteJWKSet, customFetch, decodeJwt, type JWKSCacheInput, jwksCache, jwtVerify } from 'jose'
import type { ToolUse } from '../../tools/tool-use.ts'
import type { WebhookRequest } from '../trigger-adapter.ts'
import { forged } from '../webhook.ts'
import { apiOf, googleFetch } from './google-fetch.ts'

const CHAT = 'chat@system.gserviceaccount.com'
const CHAT_KEYS = `https://www.googleapis.com/service_accounts/v1/jwk/${CHAT}`
const ID_TOKEN_KEYS = 'https://www.googleapis.com/oauth2/v3/certs'

const keyCaches = new Map<string, JWKSCacheInput>()

function keysAt(url: string, trigger: GoogleChatTrigger, use: ToolUse) {
  const id = `${apiOf(trigger)} ${url}`
  const cache = keyCaches.get(id) ?? {}
  keyCaches.set(id, cache)
  return createRemoteJWKSet(new URL(url), { [jwksCache]: cache, [customFetch]: googleFetch(trigger, use) })
}

/**
 * Accepts the two tokens that name a Cloud project: a Chat app's whose audience is the project's number, and an add-on's.
 * A Chat app's token for a URL is refused, since anybody can point an app of their own at that URL.
 */
export async function verifyRequest(trigger: GoogleChatTrigger, { headers, url }: WebhookRequest, use: ToolUse) {
  const projectNumber = settingText(trigger.projectNumber)
  const token = headers.authorization?.replace(/^Bearer +/i, '') ?? ''
  const options = { algorithms: ['RS256'], requiredClaims: ['exp'], clockTolerance: 60 }
  try {
    if (decodeJwt(token).iss === CHAT) {
      await jwtVerify(token, keysAt(CHAT_KEYS, trigger, use), { ...options, audience: projectNumber })
      return
    }
    const issuer = ['https://accounts.google.com', 'accounts.google.com']
    const { payload } = await jwtVerify(token, keysAt(ID_TOKEN_KEYS, trigger, use), {
      ...options,
      issuer,
      audience: url,
    })
    if (payload.email === `service-${projectNumber}@gcp-sa-gsuiteaddons.iam.gserviceaccount.com`) return
  } catch (error) {
    // Google's keys are out of reach, which says nothing of the request.
    if (error instanceof BatonError) throw error
  }
  throw forged(
    `Its token was not Google's for the project ${projectNumber}. Authentication Audience must be Project Number.`,
  )
}
