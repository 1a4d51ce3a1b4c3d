import { generateKeyPairSync, randomUUID } from 'node:crypto'
import { exportJWK, jwtVerify, SignJWT } from 'jose'
import { deliver, post, serveJson } from './json-service.ts'
import { Inbox, type StandIn } from './stand-in.ts'

const CHAT = 'chat@system.gserviceaccount.com'
const PROJECT = '123456789012'

const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 })

/** It sends every other message as a Workspace add-on's, which has another token and another shape. */
export async function startGoogleChat(projectUrl: string): Promise<StandIn> {
  const [google, account] = [newKeys(), newKeys()]
  const accessToken = randomUUID()
  const inbox = new Inbox()
  const url = `${projectUrl}/google-chat`
  const files = new Map<string, Buffer | undefined>()
  let count = 0

  const { line, close } = await serveJson(async ({ url = '', method, headers }, body) => {
    const refuse = (code: number, message: string): [number, object] => [code, { error: { code, message } }]
    if ([`/service_accounts/v1/jwk/${CHAT}`, '/oauth2/v3/certs'].includes(url)) {
      return [200, { keys: [{ ...(await exportJWK(google.publicKey)), kid: 'k' }] }]
    }
    if (url.endsWith('/token')) {
      const signed = await jwtVerify(new URLSearchParams(body).get('assertion') ?? '', account.publicKey).catch(
        () => {},
      )
      const isValid = signed && signed.payload.scope === 'https://www.googleapis.com/auth/chat.bot'
      return isValid ? [200, { access_token: accessToken, expires_in: 3600 }] : [400, { error: 'invalid_grant' }]
    }
    if (headers.authorization !== `Bearer ${accessToken}`) return refuse(401, 'Invalid credentials')
    if (url.startsWith('/v1/media/')) return files.get(url) ? [200, files.get(url) ?? {}] : refuse(404, 'Not found')
    if (method === 'GET') return [200, {}]
    const objection = inbox.take(url.split('/')[3], JSON.parse(body).text, Buffer.byteLength(body) > 32_000)
    if (objection)
      return objection === 'limit' ? refuse(429, 'Quota exceeded') : refuse(403, 'The app is not in this space')
    return [200, {}]
  })

  const appClaims = { iss: CHAT, aud: PROJECT }
  const addOnClaims = (project: string) => ({
    iss: 'https://accounts.google.com',
    aud: url,
    email: `service-${project}@gcp-sa-gsuiteaddons.iam.gserviceaccount.com`,
  })

  async function event(
    content: object,
    chat = 1,
    claims?: object,
    key = google.privateKey,
  ): Promise<Parameters<typeof post>> {
    const user = { name: `users/${chat}`, displayName: 'Customer' }
    const space = { name: `spaces/S${chat}`, spaceType: 'DIRECT_MESSAGE', singleUserBotDm: true }
    const message = { name: `${space.name}/messages/${++count}`, ...content }
    const isAddOn = count % 2 === 0
    const body = isAddOn
      ? { chat: { user, messagePayload: { space, message } } }
      : { type: 'MESSAGE', user, space, message }
    const payload = { exp: Date.now() / 1000 + 3600, ...(claims ?? (isAddOn ? addOnClaims(PROJECT) : appClaims)) }
    const token = await new SignJWT(payload).setProtectedHeader({ alg: 'RS256', kid: 'k' }).sign(key)
    return [url, JSON.stringify(body), { authorization: `Bearer ${token}` }]
  }

  const key = {
    client_email: 'bot@shop.iam.gserviceaccount.com',
    private_key: account.privateKey.export({ type: 'pkcs8', format: 'pem' }),
  }
  return {
    trigger: {
      kind: 'googleChat',
      agent: 'desk',
      projectNumber: PROJECT,
      serviceAccount: { secret: 'GOOGLE_KEY' },
      apiUrl: line.origin,
    },
    // As it is after being pasted into a box of one line.
    secrets: { GOOGLE_KEY: JSON.stringify(key, null, 2).replaceAll('\n', '') },
    checks: 'GOOGLE_KEY',
    line,
    chat: inbox,
    emit: async (text, chat) => deliver(...(await event({ text: `@Shop ${text}`, argumentText: ` ${text}` }, chat))),
    async emitTwice(text) {
      const request = await event({ text })
      await Promise.all([deliver(...request), deliver(...request)])
    },
    emitUnreadable: async () => deliver(...(await event({ attachment: [{ name: 'a' }] }))),
    async emitFile({ name, bytes, caption }, chat) {
      const resourceName = `${randomUUID()}/a==`
      files.set(`/v1/media/${resourceName}?alt=media`, bytes)
      const attachment = [{ contentName: name, attachmentDataRef: { resourceName } }]
      const request = await event({ text: caption, attachment }, chat)
      await Promise.all([deliver(...request), deliver(...request)])
    },
    async forge(text) {
      const forgeries = await Promise.all([
        event({ text }, 1, appClaims, account.privateKey),
        event({ text }, 1, { ...appClaims, aud: '999' }),
        event({ text }, 1, { ...appClaims, exp: 1 }),
        event({ text }, 1, addOnClaims('999')),
        event({ text }, 1, { ...addOnClaims(PROJECT), aud: 'https://other.example.com' }),
        event({ text }, 1, { ...addOnClaims(PROJECT), email: CHAT }),
      ])
      return Promise.all([post(url, '{}', {}), ...forgeries.map((request) => post(...request))])
    },
    close,
  }
}
