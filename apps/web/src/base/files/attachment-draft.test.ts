import type { UploadedFile } from '@baton/spec'
import { expect, it } from 'vitest'
import { AttachmentDraft } from './attachment-draft.ts'

const LIMITS = { files: 2, fileBytes: 1024, requestBytes: 4096 }

const chosen = (name: string, size = 1, type = '') => ({ file: new File([new Uint8Array(size)], name, { type }) })

const stored = ({ name, size }: File, expiresAt = '2999-01-01'): UploadedFile => ({
  id: `${name} ${expiresAt}`,
  name,
  mediaType: 'text/plain',
  size,
  expiresAt,
})

const idsOf = async (draft: AttachmentDraft) => (await draft.whenUploaded()).map(({ uploaded }) => uploaded.id)

it('says why it leaves a file out, and keeps the others', async () => {
  const draft = new AttachmentDraft(LIMITS, async (file) => stored(file))
  const folder = { ...chosen('orders'), isFolder: true }
  draft.add([
    folder,
    chosen('a', 0),
    chosen('b', 1025),
    chosen('c', 1024),
    chosen('d.svg', 1025, 'image/svg+xml'),
    chosen('e'),
  ])
  expect(await idsOf(draft)).toEqual(['c 2999-01-01'])
  expect(draft.store.getState().refusals).toEqual([
    'orders is a folder. Attach the files that are in it.',
    'a is empty.',
    'b is larger than the limit of 1 KB for a file.',
    'A message can have at most 2 files, so e was left out.',
    'd.svg is larger than the limit of 1 KB for a file.',
  ])
})

it('uploads a file again that has failed or expired, and is not ready without it', async () => {
  const outcomes = [undefined, undefined, '2000-01-01', '2999-01-01']
  const draft = new AttachmentDraft(LIMITS, async (file) => {
    const expiresAt = outcomes.shift()
    if (!expiresAt) throw new Error('Cut off.')
    return stored(file, expiresAt)
  })
  draft.add([chosen('a')])
  await expect(idsOf(draft)).rejects.toThrow('a could not be uploaded')
  await expect(idsOf(draft)).rejects.toThrow('a could not be uploaded')
  expect(await idsOf(draft)).toEqual(['a 2000-01-01'])
  expect(await idsOf(draft)).toEqual(['a 2999-01-01'])
})

it('stops waiting for a file that is removed, and waits for one that is added meanwhile', async () => {
  const draft = new AttachmentDraft(LIMITS, (file, { signal }) =>
    file.name === 'slow'
      ? new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)))
      : Promise.resolve(stored(file)),
  )
  draft.add([chosen('slow')])
  const ids = idsOf(draft)
  draft.remove(draft.store.getState().files)
  draft.add([chosen('quick')])
  expect(await ids).toEqual(['quick 2999-01-01'])
})
