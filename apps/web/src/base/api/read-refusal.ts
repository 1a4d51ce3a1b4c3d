import { BatonError, readJson } from '@baton/spec'

/** Why a REST route said no. A proxy in front of Baton answers in its own way, above all to a large upload. */
export async function readRefusal(response: Response): Promise<Error> {
  try {
    const { error } = readJson<{ error: Pick<BatonError, 'code' | 'message'> }>(await response.text())
    return new BatonError(error.code, error.message)
  } catch {
    if (response.status === 413) return new BatonError('too-large', 'That is larger than this server takes.')
    return new Error(`The server did not take it (HTTP ${response.status}). Try again.`)
  }
}
