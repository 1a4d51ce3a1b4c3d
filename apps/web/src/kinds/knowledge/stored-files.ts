import { readRefusal } from '../../base/api/read-refusal.ts'
import { fetchSignedIn } from '../../base/api/session.ts'
import { postFile, type Transfer } from '../../base/files/post-file.ts'

const UNREACHABLE = 'The Baton server cannot be reached. Check that it is running, then try again.'

export async function fetchFile({ name, sha256 }: { name: string; sha256: string }): Promise<Blob> {
  const response = await fetchSignedIn(`/api/v1/files/${sha256}`).catch(() => Promise.reject(new Error(UNREACHABLE)))
  if (!response.ok) throw new Error(`The server could not send ${name}. Upload it again, or delete it.`)
  return response.blob()
}

/** Gives it to the project, if there is one yet, and resolves with the hash to pin it by. */
export async function uploadFile(
  file: Blob,
  { projectId, ...transfer }: Transfer & { projectId?: string } = {},
): Promise<string> {
  const response = await postFile(`/api/v1/files${projectId ? `?projectId=${projectId}` : ''}`, file, transfer)
  if (!response.ok) throw await readRefusal(response)
  return (await response.json()).sha256
}
