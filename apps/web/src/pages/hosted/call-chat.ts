import { BatonError, type ChatIntro, readJson, type UploadedFile, VISITOR_HEADER, writeJson } from '@baton/spec'
import { readRefusal } from '../../base/api/read-refusal.ts'
import { postFile, type Transfer } from '../../base/files/post-file.ts'
import { askEmbedder, isEmbedded } from './embedder.ts'
import { CHAT_PATH, forgetUser, keep, readKept } from './kept.ts'

interface CallOptions extends Transfer {
  /** Makes it a POST. */
  body?: object
  method?: 'DELETE'
  idempotencyKey?: string
  /** Makes it an upload. */
  file?: File
}

const askForToken = async () => (isEmbedded ? askEmbedder('token') : undefined)

/** Never stored: the site knows who is signed in now. */
let siteToken = askForToken().catch(() => undefined)

/** The signed-in user whose chats this page shows. */
let userKey: string | undefined

function send(
  route: string,
  { body, method, idempotencyKey, file, signal, onProgress }: CallOptions,
  token: string | undefined,
  visitorToken?: string,
): Promise<Response> {
  const headers = Object.entries({
    authorization: token && `Bearer ${token}`,
    [VISITOR_HEADER]: visitorToken,
    'idempotency-key': idempotencyKey,
    'content-type': body && 'application/json',
  }).filter((header): header is [string, string] => Boolean(header[1]))
  if (file) return postFile(CHAT_PATH + route, file, { headers, signal, onProgress })
  return fetch(CHAT_PATH + route, { method: method ?? (body ? 'POST' : 'GET'), headers, body: writeJson(body), signal })
}

async function tokenOfSameUser(): Promise<string | undefined> {
  if (!userKey) return askForToken().catch(() => undefined)
  const token = await askForToken()
  const response = await send('/about.json', {}, token)
  if (response.ok && readJson<ChatIntro>(await response.text()).userKey === userKey) return token
  if (!response.ok && response.status !== 401) throw await readRefusal(response)
  await forgetUser()
  location.reload()
  // What was meant to be sent as the previous user must not be sent as this one.
  return new Promise(() => {})
}

/**
 * Asks who is signed in now, and rejects if that cannot be learned. If it is no longer the same user, the page starts
 * afresh, and this never settles.
 */
export async function checkUser(): Promise<void> {
  const previous = siteToken
  const checked = tokenOfSameUser()
  siteToken = checked.catch(() => previous)
  await checked
}

/** Calls one of the chat's routes, with new credentials if the old are refused. Throws a BatonError if Baton says no. */
export async function callChat(route: string, options: CallOptions = {}): Promise<Response> {
  const { visitorToken } = await readKept()
  let response = await send(route, options, await siteToken, visitorToken)
  if (response.status === 401 && (isEmbedded || visitorToken || userKey)) {
    await checkUser()
    response = await send(route, options, await siteToken)
  }
  if (!response.ok) throw await readRefusal(response)
  const issued = response.headers.get(VISITOR_HEADER)
  // Tabs that open at one moment are each given a token. The first to be stored is that of all.
  if (issued && issued !== visitorToken)
    await keep((kept) => (kept.visitorToken === visitorToken ? { ...kept, visitorToken: issued } : kept))
  return response
}

export const askChat = async <T>(route: string, options?: CallOptions): Promise<T> =>
  readJson<T>(await (await callChat(route, options)).text())

/** Learns who the caller is, and drops what the browser has kept of anybody else. */
export async function enterChat(): Promise<ChatIntro> {
  const kept = await readKept()
  const intro = await askChat<ChatIntro>('/about.json').catch(async (error) => {
    const isSignedOut = error instanceof BatonError && ['invalid-token', 'sign-in-needed'].includes(error.code)
    if (isSignedOut && kept.userKey) await forgetUser()
    throw error
  })
  userKey = intro.userKey
  if (kept.userKey !== userKey) await forgetUser()
  return intro
}

export const uploadToChat = (file: File, transfer: Transfer): Promise<UploadedFile> =>
  askChat(`/attachments?${new URLSearchParams({ name: file.name })}`, { file, ...transfer })

/** `url` is a file's, which lies below the chat's path however this page's address spells that. */
export const fetchFromChat = async (url: string): Promise<Blob> =>
  (await callChat(url.slice(url.search(/\/runs\/[^/]+\/files\/[^/]+\/[^/]+$/)))).blob()
