import { RotateCw, X } from 'lucide-react'
import { use, useState } from 'react'
import { useStore } from 'zustand'
import { Button } from '../ui/button.tsx'
import { cn } from '../ui/cn.ts'
import { PartWords } from '../words/part-words.ts'
import type { AttachmentDraft, DraftFile } from './attachment-draft.ts'
import { CHIP, FileLabel } from './file-label.tsx'
import { usePictureUrl } from './shown-file.ts'

const SMALL_BUTTON = 'size-6 px-0 pointer-coarse:size-8'

function DraftChip({ file, onRetry, onRemove }: { file: DraftFile; onRetry(): void; onRemove(): void }) {
  const { name, uploaded, fault, isShrunk, progress = 0 } = file
  const words = use(PartWords)
  const pictureUrl = usePictureUrl(file)
  const [isBroken, setBroken] = useState(false)
  const percent = uploaded || fault ? undefined : Math.floor(progress * 100)
  return (
    <li className={cn(CHIP, 'relative overflow-hidden pe-0.5', fault && 'border-danger-line bg-danger-soft')}>
      <FileLabel
        file={file}
        pictureUrl={isBroken ? undefined : pictureUrl}
        onPictureError={() => setBroken(true)}
        note={
          fault ? words.notUploaded : percent !== undefined ? `${percent}%` : isShrunk ? words.scaledDown : undefined
        }
      />
      {fault && (
        <Button variant="ghost" aria-label={words.uploadAgain(name)} className={SMALL_BUTTON} onClick={onRetry}>
          <RotateCw />
        </Button>
      )}
      <Button variant="ghost" aria-label={words.remove(name)} className={SMALL_BUTTON} onClick={onRemove}>
        <X />
      </Button>
      {percent !== undefined && (
        <span
          role="progressbar"
          aria-label={words.uploading(name)}
          aria-valuenow={percent}
          className="absolute start-0 bottom-0 h-0.5 min-w-2 bg-accent-solid transition-[width]"
          style={{ width: `${percent}%` }}
        />
      )}
    </li>
  )
}

interface DraftFilesProps {
  draft: AttachmentDraft
  /** Called as a button goes away, which may have had the focus. */
  onLeave(): void
  className?: string
}

/** The files in a message box, and what is wrong with any. */
export function DraftFiles({ draft, onLeave, className }: DraftFilesProps) {
  const words = use(PartWords)
  const { files, refusals } = useStore(draft.store)
  const faults = [...new Set([...refusals, ...files.flatMap(({ fault }) => fault ?? [])])]
  const leaving = (action: () => void) => () => {
    action()
    onLeave()
  }
  return (
    <div className={cn('flex max-h-[40dvh] flex-col gap-1.5 overflow-y-auto empty:hidden', className)}>
      {faults.length > 0 && (
        <div role="alert" className="flex items-start rounded-md bg-danger-soft p-0.5 ps-2 text-danger text-sm">
          <div className="wrap-anywhere min-w-0 flex-1 self-center py-0.5">
            {faults.map((fault) => (
              <p key={fault}>{fault}</p>
            ))}
          </div>
          {refusals.length > 0 && (
            <Button
              variant="ghost"
              aria-label={words.close}
              className={SMALL_BUTTON}
              onClick={leaving(() => draft.store.setState({ refusals: [] }))}
            >
              <X />
            </Button>
          )}
        </div>
      )}
      {files.length > 0 && (
        <ul aria-label={words.filesToSend} className="flex flex-wrap gap-1.5">
          {files.map((file) => (
            <DraftChip
              key={file.key}
              file={file}
              onRetry={leaving(() => draft.start(file))}
              onRemove={leaving(() => draft.remove([file]))}
            />
          ))}
        </ul>
      )}
    </div>
  )
}
