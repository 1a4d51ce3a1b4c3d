import { ATTACHMENT_LIMITS, readJson, type UploadedFile } from '@baton/spec'
import { useLayoutEffect, useState } from 'react'
import { readRefusal } from '../../base/api/read-refusal.ts'
import { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { DraftFiles } from '../../base/files/draft-files.tsx'
import { postFile, type Transfer } from '../../base/files/post-file.ts'
import { getDocument, useProjectId } from '../../editor/document/document-store.ts'
import { changeChatSetup, getChatSetup } from './chat-setup-store.ts'

async function upload(file: File, transfer: Transfer): Promise<UploadedFile> {
  const url = `/api/v1/projects/${getDocument().name}/attachments?${new URLSearchParams({ name: file.name })}`
  const response = await postFile(url, file, transfer)
  if (!response.ok) throw await readRefusal(response)
  return readJson(await response.text())
}

const CUT_OFF = 'A file had not been uploaded yet when the page was reloaded. Attach it again.'

const drafts = new Map<string, AttachmentDraft>()

/** The files in a project's Agent Chat. Like its text, they outlast the panel and a reload. */
export function draftOf(projectId: string): AttachmentDraft {
  let draft = drafts.get(projectId)
  if (!draft) {
    const kept = getChatSetup(projectId).files ?? []
    const restored = kept.filter((uploaded) => uploaded !== null)
    draft = new AttachmentDraft(ATTACHMENT_LIMITS.trusted, upload, restored)
    draft.store.subscribe(({ files }) =>
      changeChatSetup(projectId, { files: files.map(({ uploaded }) => uploaded ?? null) }),
    )
    if (restored.length < kept.length) draft.store.setState({ refusals: [CUT_OFF] })
    drafts.set(projectId, draft)
  }
  return draft
}

export function ChatAttachments({ onLeave }: { onLeave(): void }) {
  const projectId = useProjectId()
  // Making a draft may change the chat's setup, which must not happen while React draws.
  const [draft, setDraft] = useState<AttachmentDraft>()
  useLayoutEffect(() => setDraft(draftOf(projectId)), [projectId])
  return draft && <DraftFiles draft={draft} onLeave={onLeave} className="px-1.5 pt-1.5" />
}
