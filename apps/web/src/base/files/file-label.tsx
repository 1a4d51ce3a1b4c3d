import { File, FileAudio, FileImage, FileSpreadsheet, FileText, FileVideo } from 'lucide-react'
import { use } from 'react'
import { PartWords } from '../words/part-words.ts'
import type { ShownFile } from './shown-file.ts'

export const CHIP =
  'flex min-h-8 min-w-0 max-w-full items-center gap-1.5 rounded-lg border border-line-strong bg-surface px-2 text-fg text-sm pointer-coarse:min-h-10'

const ICONS = [
  [/^image/, FileImage],
  [/^audio/, FileAudio],
  [/^video/, FileVideo],
  [/spreadsheet|csv|tab-separated/, FileSpreadsheet],
  [/^text|pdf|document|json/, FileText],
] as const

/** A longer name may be cut off, and its ending with it. */
const SHORT_NAME_CHARS = 24

interface FileLabelProps {
  file: ShownFile
  /** Takes the icon's place. */
  pictureUrl?: string
  onPictureError?(): void
  /** Takes the size's place. */
  note?: string
}

/** The inside of a file's chip. */
export function FileLabel({ file: { name, mediaType = '', size }, pictureUrl, onPictureError, note }: FileLabelProps) {
  const { fileSize } = use(PartWords)
  const Icon = ICONS.find(([types]) => types.test(mediaType))?.[1] ?? File
  const ending = name.length > SHORT_NAME_CHARS && /\.(\w{1,10})$/.exec(name)?.[1]?.toUpperCase()
  return (
    <>
      {pictureUrl ? (
        <img
          src={pictureUrl}
          alt=""
          loading="lazy"
          className="-ms-1 size-6 shrink-0 rounded-sm object-cover"
          onError={onPictureError}
        />
      ) : (
        <Icon aria-hidden className="size-3.5 shrink-0 text-accent" />
      )}
      <bdi title={name} className="max-w-64 truncate font-medium">
        {name}
      </bdi>{' '}
      <span className="shrink-0 text-muted tabular-nums empty:hidden">
        {[ending, note ?? (size !== undefined && fileSize(size))].filter(Boolean).join(' · ')}
      </span>
    </>
  )
}
