import { ArrowUp, Camera, Paperclip, Square } from 'lucide-react'
import { type KeyboardEvent, useRef, useState, useSyncExternalStore } from 'react'
import type { AttachmentDraft } from '../files/attachment-draft.ts'
import { DraftFiles } from '../files/draft-files.tsx'
import { FilePicker } from '../files/file-picker.tsx'
import type { ChosenFile } from '../files/use-file-drop.ts'
import { Button } from '../ui/button.tsx'
import { onEnter } from '../ui/keyboard.ts'
import { useWords } from './words.ts'

/** Not on a phone, whose keyboard would cover the welcome text, nor away from the page that a widget is in. */
const mayTakeFocus = () => matchMedia('(pointer: fine)').matches && document.hasFocus()

const subscribeToNothing = () => () => {}

function AttachButtons({ draft }: { draft: AttachmentDraft }) {
  const words = useWords()
  const add = (files: ChosenFile[]) => draft.add(files)
  return (
    <>
      <FilePicker onFiles={add}>
        {(open) => (
          <Button variant="ghost" aria-label={words.attach} title={words.attach} onClick={open}>
            <Paperclip className="scale-125" />
          </Button>
        )}
      </FilePicker>
      <FilePicker accept="image/*" capture="environment" onFiles={add}>
        {(open) => (
          <Button
            variant="ghost"
            aria-label={words.takePhoto}
            className="-ms-1 not-pointer-coarse:hidden"
            onClick={open}
          >
            <Camera className="scale-125" />
          </Button>
        )}
      </FilePicker>
    </>
  )
}

interface MessageBoxProps {
  /** Undefined if no files may be attached. */
  draft?: AttachmentDraft
  /** Whether the message was taken. */
  onSend?(text: string): Promise<boolean>
  /** Set while an answer is being written. */
  onStop?(): void
}

/** The text and the files stay in the box until the server has taken them. */
export function MessageBox({ draft, onSend, onStop }: MessageBoxProps) {
  const words = useWords()
  const box = useRef<HTMLTextAreaElement>(null)
  const [text, setText] = useState('')
  const [sending, setSending] = useState(false)
  const hasFiles = useSyncExternalStore(draft?.store.subscribe ?? subscribeToNothing, () =>
    Boolean(draft?.store.getState().files.length),
  )
  const canSend = text.trim() !== '' || hasFiles

  async function submit() {
    if (!canSend || sending) return
    box.current?.focus()
    setSending(true)
    if (await onSend?.(text.trim())) {
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed))
    }
    setSending(false)
  }

  const onKeyDown = (event: KeyboardEvent) => event.shiftKey || onEnter(submit)(event)

  return (
    <div className="rounded-3xl border border-line-strong p-1 outline-accent/25 has-[textarea:focus]:border-accent has-[textarea:focus]:outline-2">
      {draft && (
        <DraftFiles draft={draft} onLeave={() => mayTakeFocus() && box.current?.focus()} className="p-2 pb-1" />
      )}
      <div className="flex items-end [&>button]:size-10 [&>button]:rounded-full [&>button]:px-0">
        {draft && <AttachButtons draft={draft} />}
        <textarea
          ref={box}
          // biome-ignore lint/a11y/noAutofocus: Writing here is what the page is for.
          autoFocus={onSend && mayTakeFocus()}
          rows={1}
          dir={text ? 'auto' : undefined}
          enterKeyHint="send"
          aria-label={words.message}
          placeholder={words.writeMessage}
          className="field-sizing-content max-h-40 min-w-0 flex-1 resize-none px-1 py-2 first:px-3 outline-none placeholder:text-subtle"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        {onStop && !canSend ? (
          // Stop takes Send's place, so the second half of a double click would land on it.
          <Button key="stop" aria-label={words.stop} onClick={(event) => event.detail < 2 && onStop()}>
            <Square className="fill-current" />
          </Button>
        ) : (
          <Button variant="primary" aria-label={words.send} loading={sending} disabled={!canSend} onClick={submit}>
            {!sending && <ArrowUp className="scale-125" />}
          </Button>
        )}
      </div>
    </div>
  )
}
