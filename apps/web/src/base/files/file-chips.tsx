import { Download } from 'lucide-react'
import { use, useState } from 'react'
import { saveBlob } from '../browser/save-blob.ts'
import { Button } from '../ui/button.tsx'
import { cn } from '../ui/cn.ts'
import { Spinner } from '../ui/spinner.tsx'
import { PartWords } from '../words/part-words.ts'
import { CHIP, FileLabel } from './file-label.tsx'
import { PictureDialog } from './picture-dialog.tsx'
import { FetchFile, type ShownFile, usePictureUrl } from './shown-file.ts'

const PRESSABLE = `${CHIP} hover:bg-hover`

const DOWNLOAD_ICON = <Download aria-hidden className="size-3.5 shrink-0 text-muted" />

/** A run can make a file for each of a thousand rows. */
const FILES_AT_FIRST = 12

function DownloadChip({ file, source }: { file: ShownFile; source: string | Blob }) {
  const words = use(PartWords)
  const fetchFile = use(FetchFile)
  const [state, setState] = useState<'loading' | 'failed'>()
  const label = (
    <>
      <span className="sr-only">{words.download}</span> <FileLabel file={file} />
      {state === 'loading' ? <Spinner /> : DOWNLOAD_ICON}
    </>
  )
  if (typeof source === 'string' && !fetchFile) {
    return (
      <a href={source} download={file.name} className={PRESSABLE}>
        {label}
      </a>
    )
  }

  async function download() {
    if (state === 'loading') return
    setState('loading')
    const blob = typeof source === 'string' ? await fetchFile?.(source).catch(() => undefined) : source
    // Without its type, an uploaded page cannot run on this origin, whatever the browser does with it.
    if (blob) saveBlob(blob.slice(0, blob.size, 'application/octet-stream'), file.name)
    setState(blob ? undefined : 'failed')
  }
  return (
    <>
      <button type="button" className={PRESSABLE} onClick={download}>
        {label}
      </button>
      {state === 'failed' && (
        <p role="alert" className="mt-1 text-danger text-sm">
          {words.downloadFailed}
        </p>
      )}
    </>
  )
}

function FileChip({ file, hasPreview }: { file: ShownFile; hasPreview?: boolean }) {
  const words = use(PartWords)
  const pictureUrl = usePictureUrl(file)
  const [isBroken, setBroken] = useState(false)
  const [isEnlarged, setEnlarged] = useState(false)
  const onError = () => setBroken(true)
  if (!file.source) {
    return (
      <span className={CHIP}>
        <FileLabel file={file} />
      </span>
    )
  }
  if (!pictureUrl || isBroken) return <DownloadChip file={file} source={file.source} />
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={cn(PRESSABLE, 'cursor-zoom-in', hasPreview && 'block w-36 overflow-hidden px-0')}
        onClick={() => setEnlarged(true)}
      >
        <span className="sr-only">{words.enlarge}</span>{' '}
        {hasPreview ? (
          <>
            <img src={pictureUrl} alt="" loading="lazy" className="h-24 w-full object-cover" onError={onError} />
            <bdi title={file.name} className="block truncate border-t px-2 py-1 text-start font-medium">
              {file.name}
            </bdi>
          </>
        ) : (
          <FileLabel file={file} pictureUrl={pictureUrl} onPictureError={onError} />
        )}
      </button>
      {isEnlarged && <PictureDialog name={file.name} url={pictureUrl} onClose={() => setEnlarged(false)} />}
    </>
  )
}

export interface FileChipsProps {
  label: string
  files: ShownFile[] | undefined
  /** Pictures are shown large enough to be made out. */
  hasPreviews?: boolean
  className?: string
}

/** Files to look at or download. Nothing, if there are none. */
export function FileChips({ label, files = [], hasPreviews, className }: FileChipsProps) {
  const words = use(PartWords)
  const [isWhole, setWhole] = useState(false)
  if (files.length === 0) return null
  const shown = isWhole ? files : files.slice(0, FILES_AT_FIRST)
  return (
    <ul aria-label={label} className={cn('flex min-w-0 flex-wrap items-end gap-1.5', className)}>
      {shown.map((file, index) => (
        <li key={`${index} ${file.name}`} className="relative min-w-0 max-w-full">
          <FileChip file={file} hasPreview={hasPreviews} />
        </li>
      ))}
      {shown.length < files.length && (
        <li>
          <Button variant="ghost" onClick={() => setWhole(true)}>
            {words.showAll(files.length)}
          </Button>
        </li>
      )}
    </ul>
  )
}
