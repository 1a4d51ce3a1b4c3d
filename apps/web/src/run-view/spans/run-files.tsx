import { type RunFile, runFileUrl } from '@baton/spec'
import { FileChips, type FileChipsProps } from '../../base/files/file-chips.tsx'
import { PlainText } from '../../base/text/plain-text.tsx'

interface RunFilesProps extends Omit<FileChipsProps, 'files'> {
  /** Any run of the files' conversation. Without one, they are only named. */
  runId: string | undefined
  files: RunFile[] | undefined
}

export function RunFiles({ runId, files, ...props }: RunFilesProps) {
  return <FileChips files={files?.map((file) => ({ ...file, source: runId && runFileUrl(runId, file) }))} {...props} />
}

/** What a user sent, at the end of a column. */
export function SentMessage({ runId, message, files }: Pick<RunFilesProps, 'runId' | 'files'> & { message: string }) {
  return (
    <div className="flex flex-col gap-1.5">
      <RunFiles hasPreviews label="Attachments" runId={runId} files={files} className="justify-end" />
      {message && <PlainText text={message} className="max-w-[85%] self-end rounded-xl bg-accent-soft px-3 py-2" />}
    </div>
  )
}
