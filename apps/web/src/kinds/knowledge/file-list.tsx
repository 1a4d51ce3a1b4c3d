import { FILE_FORMATS, LIMITS, own, unpinFile } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Download, Ellipsis, RefreshCw, Replace, TextQuote, Trash2, Upload, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { saveBlob } from '../../base/browser/save-blob.ts'
import { countOf } from '../../base/format/count-of.ts'
import { formatFileSize } from '../../base/format/file-size.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { editDocument, useDocument, useIsReadOnly, useProjectId } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { FileRow } from './file-row.tsx'
import { PassagesDialog } from './passages-dialog.tsx'
import { fetchFile } from './stored-files.ts'
import { destinationOf, startUploads, useUploads } from './uploads.ts'
import { type FileStatus, isAtWork, refreshFiles, useKnowledgeStatus } from './use-knowledge-status.ts'

const SHOWN_AT_FIRST = 8

const SUMMARIES: Record<Exclude<FileStatus['state'], 'ready'>, string> = {
  missing: 'Missing',
  failed: 'Could not be read',
  empty: 'Nothing to search',
  reading: 'Reading…',
  embedding: 'Embedding…',
  'not-embedded': 'Searched by words only',
}

function summaryOf({ state, passages, size = 0 }: FileStatus): string {
  if (state !== 'ready') return SUMMARIES[state]
  return `${countOf(passages, 'passage')} · ${formatFileSize(size)}`
}

const report = (error: unknown) => toast.error(errorMessage(error))

/** The files of a knowledge base of the open project. It edits the document itself, since an upload outlives a form. */
export function FileList({ base: baseName, field }: { base: string; field?: string }) {
  const base = useDocument((project) => own(project.knowledge, baseName))
  const uploads = useUploads().filter(({ destination }) => destination === destinationOf(baseName))
  const status = useKnowledgeStatus(base)
  const projectId = useProjectId()
  const isReadOnly = useIsReadOnly()
  const givable = status.data?.givable ?? []
  const give = useMutation({
    mutationFn: () => trpcClient.knowledge.give.mutate({ projectId, hashes: givable }).then(refreshFiles),
    onError: report,
  })
  const retry = useMutation({
    mutationFn: () => trpcClient.knowledge.retry.mutate({ ...base, projectId }).then(() => status.refetch()),
    onError: report,
  })
  const picker = useRef<HTMLInputElement>(null)
  const replacing = useRef<string>(undefined)
  const [isHeldOver, setHeldOver] = useState(false)
  const [showsAll, setShowsAll] = useState(false)
  const [openName, setOpenName] = useState<string>()

  const statuses = new Map(status.data?.files.map((file) => [file.name + file.sha256, file]))
  const files = Object.entries(base?.files ?? {}).map(([name, { sha256 }]) => ({
    name,
    sha256,
    known: statuses.get(name + sha256),
  }))
  const opened = files.find(({ name }) => name === openName)?.known
  // Those that need attention come first, and are never folded away.
  const faulty = files.filter(({ known }) => known?.message)
  const sound = files.filter(({ known }) => !known?.message)
  // A viewer's form is disabled whole, so it could not press Show all.
  const shown = [...faulty, ...(showsAll || isReadOnly ? sound : sound.slice(0, SHOWN_AT_FIRST))]
  const waiting = uploads.filter(({ error }) => !error)
  const shownUploads = [...uploads.filter(({ error }) => error), ...waiting.slice(0, SHOWN_AT_FIRST)]

  function choose(replaced?: string): void {
    if (!picker.current) return
    replacing.current = replaced
    picker.current.multiple = replaced === undefined
    picker.current.click()
  }

  const remove = (name: string) =>
    editDocument(`Delete ${name}`, (draft) => unpinFile(own(draft.knowledge, baseName) ?? {}, name))

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Upload Files does the same from the keyboard
    <div
      className="flex flex-col gap-2"
      onDragOver={(event) => {
        event.preventDefault()
        setHeldOver(event.dataTransfer.types.includes('Files'))
      }}
      onDragLeave={() => setHeldOver(false)}
      onDrop={(event) => {
        event.preventDefault()
        setHeldOver(false)
        if (!isReadOnly) startUploads(baseName, [...event.dataTransfer.files])
      }}
    >
      {faulty.length > 1 && (
        <Callout tone="warning">
          {faulty.length} of {countOf(files.length, 'file')} need attention.
        </Callout>
      )}
      {givable.length > 0 && (
        <Callout tone="warning">
          This project was not given {countOf(givable.length, 'file')} that you can read elsewhere.{' '}
          <Button variant="link" size="sm" disabled={give.isPending} onClick={() => give.mutate()}>
            Give {givable.length > 1 ? 'them' : 'it'} to this project
          </Button>
        </Callout>
      )}
      {files.length + uploads.length > 0 && (
        <ul aria-label="Files" className="divide-y rounded-lg border">
          {shown.map(({ name, sha256, known }) => (
            <FileRow
              key={name}
              name={name}
              summary={known ? summaryOf(known) : 'Checking…'}
              progress={known && isAtWork(known) ? known.progress : undefined}
              message={known?.message}
              isFailure={known?.state === 'failed' || known?.state === 'missing'}
              onOpen={known?.passages ? () => setOpenName(name) : undefined}
            >
              <ForBuilders>
                <Menu
                  trigger={
                    <IconButton label={`Actions for ${name}`}>
                      <Ellipsis />
                    </IconButton>
                  }
                >
                  {!!known?.passages && (
                    <MenuItem icon={<TextQuote />} onSelect={() => setOpenName(name)}>
                      Show passages
                    </MenuItem>
                  )}
                  {known?.message && !['missing', 'empty', 'ready'].includes(known.state) && (
                    <MenuItem icon={<RefreshCw />} onSelect={() => retry.mutate()}>
                      Try again
                    </MenuItem>
                  )}
                  <MenuItem icon={<Replace />} onSelect={() => choose(name)}>
                    Replace
                  </MenuItem>
                  {known?.state !== 'missing' && (
                    <MenuItem
                      icon={<Download />}
                      onSelect={() => fetchFile({ name, sha256 }).then((blob) => saveBlob(blob, name), report)}
                    >
                      Download
                    </MenuItem>
                  )}
                  <MenuSeparator />
                  <MenuItem icon={<Trash2 />} danger onSelect={() => remove(name)}>
                    Delete
                  </MenuItem>
                </Menu>
              </ForBuilders>
            </FileRow>
          ))}
          {shownUploads.map(({ id, name, progress, error, dismiss }) => (
            <FileRow
              key={id}
              name={name}
              summary={error ? 'Not uploaded' : 'Uploading…'}
              progress={error ? undefined : progress}
              message={error}
              isFailure={!!error}
            >
              <IconButton label={`${error ? 'Dismiss' : 'Cancel'} ${name}`} onClick={dismiss}>
                <X />
              </IconButton>
            </FileRow>
          ))}
        </ul>
      )}
      {waiting.length > SHOWN_AT_FIRST && (
        <p className="flex items-center justify-between text-muted text-sm">
          {countOf(waiting.length, 'file')} to go
          <Button
            size="sm"
            onClick={() => {
              for (const { dismiss } of waiting) dismiss()
            }}
          >
            Cancel all
          </Button>
        </p>
      )}
      {shown.length < files.length && (
        <Button variant="link" size="sm" className="self-start" onClick={() => setShowsAll(true)}>
          Show all {countOf(files.length, 'file')}
        </Button>
      )}
      {status.error && <Callout tone="danger">{errorMessage(status.error)}</Callout>}
      <ForBuilders>
        <div
          className={cn(
            'flex flex-col items-center gap-1.5 rounded-lg border border-line-strong border-dashed p-3 text-center',
            isHeldOver && 'border-accent bg-accent-soft',
          )}
        >
          <Button size="sm" data-field={field} onClick={() => choose()}>
            <Upload aria-hidden />
            Upload Files
          </Button>
          <p className="text-muted text-sm">
            Or drop them here. PDF, Word, Excel, PowerPoint, CSV, JSON, HTML, Markdown or text, up to{' '}
            {LIMITS.knowledgeFileBytes / 1024 ** 2} MB each.
          </p>
        </div>
      </ForBuilders>
      {base && opened && <PassagesDialog base={base} file={opened} onClose={() => setOpenName(undefined)} />}
      <input
        ref={picker}
        type="file"
        accept={Object.keys(FILE_FORMATS).join()}
        hidden
        onChange={({ target }) => {
          startUploads(baseName, [...(target.files ?? [])], replacing.current)
          // Or choosing the same file again, once it is corrected, would fire nothing.
          target.value = ''
        }}
      />
    </div>
  )
}
