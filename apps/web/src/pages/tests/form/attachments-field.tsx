import { cleanFileName, LIMITS, type TestTurn } from '@baton/spec'
import { Paperclip, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { refusalOf } from '../../../base/files/attachment-draft.ts'
import { CHIP, FileLabel } from '../../../base/files/file-label.tsx'
import { FilePicker } from '../../../base/files/file-picker.tsx'
import type { ChosenFile } from '../../../base/files/use-file-drop.ts'
import { Button } from '../../../base/ui/button.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { ENGLISH_PARTS } from '../../../base/words/part-words.ts'
import { useProjectId } from '../../../editor/document/document-store.ts'
import { at, type Binding, problemAt, setValue } from '../../../fields/form/binding.ts'
import { ErrorText } from '../../../fields/form/error-text.tsx'
import { uploadFile } from '../../../kinds/knowledge/stored-files.ts'

const LABEL = 'Attachments'

/** The files of a turn's message. One that has the name of another replaces it. */
export function AttachmentsField({ binding }: { binding: Binding<NonNullable<TestTurn['attachments']>> }) {
  const projectId = useProjectId()
  const button = useRef<HTMLButtonElement>(null)
  const [isUploading, setUploading] = useState(false)
  const [faults, setFaults] = useState<string[]>([])
  const files = Object.entries(binding.value ?? {})

  async function attach(chosen: ChosenFile[]): Promise<void> {
    setUploading(true)
    const names = new Set(files.map(([name]) => name))
    const [refusals, extra]: [string[], string[]] = [[], []]
    for (const one of chosen) {
      const name = cleanFileName(one.file.name)
      const refusal = refusalOf(one, LIMITS.runFileBytes)
      if (refusal) refusals.push(refusal)
      else if (!names.has(name) && names.size >= LIMITS.attachments) extra.push(name)
      else {
        try {
          setValue(at(binding, name), LABEL, { sha256: await uploadFile(one.file, { projectId }) })
          names.add(name)
        } catch (error) {
          refusals.push(`${name} was not attached. ${errorMessage(error)}`)
        }
      }
    }
    setFaults(extra.length > 0 ? [...refusals, ENGLISH_PARTS.leftOut(LIMITS.attachments, extra)] : refusals)
    setUploading(false)
  }

  function remove(name: string): void {
    setValue(at(binding, name), LABEL, undefined)
    setFaults([])
    button.current?.focus()
  }

  return (
    <fieldset aria-label={LABEL} className="-mt-1.5 flex min-w-0 flex-col gap-1.5">
      <div className="flex flex-wrap items-center gap-1.5">
        {files.map(([name, { sha256 }]) => (
          <span key={name} className={cn(CHIP, 'pe-0.5')}>
            <a
              href={`/api/v1/files/${sha256}`}
              download={name}
              className="flex min-w-0 items-center gap-1.5 rounded-sm hover:underline"
            >
              <FileLabel file={{ name }} />
            </a>
            <IconButton size="xs" label={`Remove ${name}`} onClick={() => remove(name)}>
              <X />
            </IconButton>
          </span>
        ))}
        <FilePicker onFiles={attach}>
          {(open) => (
            <Button ref={button} variant="ghost" size="sm" className="px-1.5" loading={isUploading} onClick={open}>
              {!isUploading && <Paperclip />} Attach files
            </Button>
          )}
        </FilePicker>
      </div>
      <ErrorText>{faults.join(' ') || problemAt(binding)}</ErrorText>
    </fieldset>
  )
}
