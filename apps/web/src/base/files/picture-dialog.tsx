import { Download, X } from 'lucide-react'
import { use, useEffect, useRef } from 'react'
import { Button } from '../ui/button.tsx'
import { PartWords } from '../words/part-words.ts'

/** The browser's own dialog, since the hosted chat's content security policy refuses the styles that `Dialog` adds. */
export function PictureDialog({ name, url, onClose }: { name: string; url: string; onClose(): void }) {
  const words = use(PartWords)
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    dialog.current?.showModal()
    // Escape would also close the dialog or the widget below, and Delete reach the canvas.
    const keepKey = (event: Event) => event.stopPropagation()
    addEventListener('keydown', keepKey, true)
    return () => removeEventListener('keydown', keepKey, true)
  }, [])

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The click is on the backdrop. Escape does the same.
    <dialog
      ref={dialog}
      aria-label={name}
      className="m-auto min-w-64 max-w-[calc(100vw-1.5rem)] animate-appear overflow-hidden rounded-xl border bg-raised text-base text-fg shadow-dialog backdrop:bg-scrim"
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div className="flex w-0 min-w-full items-center p-1.5 ps-3 pointer-coarse:[&>:not(bdi)]:size-10">
        <bdi title={name} className="me-auto truncate font-semibold">
          {name}
        </bdi>
        <Button asChild variant="ghost" className="size-8 px-0">
          <a href={url} download={name} aria-label={words.download} title={words.download}>
            <Download />
          </a>
        </Button>
        <Button
          variant="ghost"
          aria-label={words.close}
          className="size-8 px-0"
          onClick={() => dialog.current?.close()}
        >
          <X />
        </Button>
      </div>
      <img src={url} alt={name} className="mx-auto max-h-[calc(100dvh-7rem)] object-contain" />
    </dialog>
  )
}
