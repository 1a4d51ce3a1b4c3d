import { Paperclip } from 'lucide-react'
import { use } from 'react'
import { PartWords } from '../words/part-words.ts'

/** Covers its positioned parent while files are held over that. */
export function DropHint() {
  return (
    <p className="pointer-events-none absolute inset-2 z-10 flex animate-appear items-center justify-center gap-2 rounded-xl border-2 border-accent border-dashed bg-accent-soft/95 font-medium text-accent">
      <Paperclip aria-hidden className="size-4" /> {use(PartWords).dropToAttach}
    </p>
  )
}
