import { BatonError, readJson, VISITOR_HEADER, writeJson } from '@baton/spec'
import { askEmbedder, isEmbedded } from './embedder.ts'
import { CHAT_PATH, keep, kept } from './kept.ts'

interface CallOptions {
  /** Makes it a POST. */
  body?: object
  idempotencyKey?: string
  signal?: AbortSignal
}

/** Never stored: the site knows who is signed in now. */
let siteToken = isEmbedded ? askEmbedder('token') : undefined

async function send(
  route: string,
  { body, idempotencyKey, signal }: CallOptions,
  visitorToken?: string,
): Promise<Response> {
  const token = await siteToken
  const headers = Object.entries({
    authorization: token && `Bearer ${token}`,
    [VISITOR_HEADER]: visitorToken,
    'idempotency-key': idempotencyKey,
    'content-type': body && 'application/json',
  }).filter((header): header is [string, string] => Boolean(header[1]))
  return fetch(CHAT_PATH + route, { method: body ? 'POST' : 'GET', headers, body: writeJson(body), signal })
}

/** Calls one of the chat's routes, with new credentials if the old are refused. Throws a BatonError if Baton says no. */
export async function callChat(route: string, options: CallOptions = {}): Promise<Response> {
  let response = await send(route, options, kept.visitorToken)
  if (response.status === 401 && (isEmbedded || kept.visitorToken)) {
    // The visitor's token is kept until there is another. It is the only way back to the chat, should that be public again.
    if (isEmbedded) siteToken = askEmbedder('token')
    response = await send(route, options)
  }
  if (!response.ok) {
    const { error } = await response.json()
    throw new BatonError(error.code, error.message)
  }
  const issued = response.headers.get(VISITOR_HEADER)
  if (issued && issued !== kept.visitorToken) keep({ visitorToken: issued })
  return response
}

export const askChat = async <T>(route: string, options?: CallOptions): Promise<T> =>
  readJson<T>(await (await callChat(route, options)).text())
