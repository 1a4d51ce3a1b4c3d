import { readJson, type UploadedFile, VISITOR_HEADER, writeJson } from '@baton/spec'
import { readRefusal } from '../../base/api/read-refusal.ts'
import { postFile, type Transfer } from '../../base/files/post-file.ts'
import { askEmbedder, isEmbedded } from './embedder.ts'
import { CHAT_PATH, keep, kept } from './kept.ts'

interface CallOptions extends Transfer {
  /** Makes it a POST. */
  body?: object
  idempotencyKey?: string
  /** Makes it an upload. */
  file?: File
}

/** Never stored: the site knows who is signed in now. */
let siteToken = isEmbedded ? askEmbedder('token') : undefined

async function send(
  route: string,
  { body, idempotencyKey, file, signal, onProgress }: CallOptions,
  visitorToken?: string,
): Promise<Response> {
  const token = await siteToken
  const headers = Object.entries({
    authorization: token && `Bearer ${token}`,
    [VISITOR_HEADER]: visitorToken,
    'idempotency-key': idempotencyKey,
    'content-type': body && 'application/json',
  }).filter((header): header is [string, string] => Boolean(header[1]))
  if (file) return postFile(CHAT_PATH + route, file, { headers, signal, onProgress })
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
  if (!response.ok) throw await readRefusal(response)
  const issued = response.headers.get(VISITOR_HEADER)
  if (issued && issued !== kept.visitorToken) keep({ visitorToken: issued })
  return response
}

export const askChat = async <T>(route: string, options?: CallOptions): Promise<T> =>
  readJson<T>(await (await callChat(route, options)).text())

export const uploadToChat = (file: File, transfer: Transfer): Promise<UploadedFile> =>
  askChat(`/attachments?${new URLSearchParams({ name: file.name })}`, { file, ...transfer })

/** `url` is a file's, which lies below the chat's path however this page's address spells that. */
export const fetchFromChat = async (url: string): Promise<Blob> =>
  (await callChat(url.slice(url.search(/\/runs\/[^/]+\/files\/[^/]+\/[^/]+$/)))).blob()
