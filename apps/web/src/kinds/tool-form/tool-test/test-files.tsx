import { LIMITS } from '@baton/spec'
import { toast } from '../../../base/ui/toast.tsx'

/** They travel in one request with the draft. */
const MAX_MEGABYTES = 5

/** The files that the agent has in a test call. */
export function TestFiles({ onChange }: { onChange(files: File[]): void }) {
  function choose(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])]
    const fits =
      files.length <= LIMITS.attachments && files.reduce((sum, { size }) => sum + size, 0) <= MAX_MEGABYTES * 1024 ** 2
    if (!fits) {
      input.value = ''
      toast.error(
        `A test takes up to ${LIMITS.attachments} files, of ${MAX_MEGABYTES} MB in all. Try larger ones in Agent Chat.`,
      )
    }
    onChange(fits ? files : [])
  }
  return (
    <label className="flex flex-col gap-1.5">
      <span className="font-medium">The Agent's Files</span>
      <input
        type="file"
        multiple
        onChange={(event) => choose(event.target)}
        className="text-muted text-sm file:me-2 file:h-7 file:cursor-pointer file:rounded-md file:border file:border-line-strong file:bg-surface file:px-2.5 file:font-medium file:text-fg"
      />
    </label>
  )
}
