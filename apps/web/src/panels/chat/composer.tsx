import type { RunStatus } from '@baton/spec'
import { ArrowUp, Paperclip, Square } from 'lucide-react'
import type { KeyboardEvent, RefObject } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { FilePicker } from '../../base/files/file-picker.tsx'
import type { ChosenFile } from '../../base/files/use-file-drop.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { useStopRun } from '../../run-view/feed/use-run.ts'
import { changeChatSetup, useChatSetup } from '../../run-view/setup/chat-setup-store.ts'
import { ContextEditor } from '../../run-view/setup/context-editor.tsx'

const ChatAttachments = onDemand(() => import('../../run-view/setup/chat-attachments.tsx'), 'ChatAttachments')

interface ComposerProps {
  box: RefObject<HTMLTextAreaElement | null>
  agentTitle: string
  /** What Arrow Up puts into an empty box. */
  lastMessage: string | undefined
  activeRun: { id: string; status: RunStatus } | undefined
  sending: boolean
  /** Undefined while nothing can be sent. The next message can be written all the same. */
  onSend: ((message: string) => void) | undefined
  onFiles(files: ChosenFile[]): void
}

export function Composer({ box, agentTitle, lastMessage, activeRun, sending, onSend, onFiles }: ComposerProps) {
  const projectId = useProjectId()
  const text = useChatSetup('text')
  const files = useChatSetup('files')
  const hasContent = text.trim() !== '' || Boolean(files?.length)
  const stop = useStopRun()

  function send() {
    if (hasContent) onSend?.(text.trim())
    box.current?.focus()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.shiftKey) return
    if (event.key === 'ArrowUp' && text === '' && lastMessage) {
      event.preventDefault()
      changeChatSetup(projectId, { text: lastMessage })
    }
    onEnter(send)(event)
  }

  return (
    <div className="rounded-lg border border-line-strong bg-surface outline-accent/25 has-[textarea:focus]:border-accent has-[textarea:focus]:outline-2">
      {files && <ChatAttachments onLeave={() => box.current?.focus()} />}
      <textarea
        ref={box}
        data-message-box
        dir="auto"
        aria-label="Message"
        placeholder={activeRun?.status === 'waiting' ? 'Decide above to go on' : `Message ${agentTitle}`}
        className="field-sizing-content block max-h-48 min-h-9 w-full resize-none px-2.5 pt-2 outline-none placeholder:text-subtle"
        value={text}
        onChange={(event) => changeChatSetup(projectId, { text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      <div className="flex items-center p-1.5">
        <FilePicker onFiles={onFiles}>
          {(open) => (
            <IconButton label="Attach files" onClick={open}>
              <Paperclip />
            </IconButton>
          )}
        </FilePicker>
        <ContextEditor />
        <span className="ms-auto" />
        {activeRun ? (
          <Button
            key="stop"
            size="sm"
            loading={stop.isPending}
            onClick={(event) => {
              // Stop takes Send's place, so the second half of a double click would land on it.
              if (event.detail > 1) return
              stop.mutate({ runId: activeRun.id })
              box.current?.focus()
            }}
          >
            {!stop.isPending && <Square className="scale-75 fill-current" />} Stop
          </Button>
        ) : (
          <Button
            size="sm"
            variant="primary"
            loading={sending}
            disabled={!sending && !(onSend && hasContent)}
            onClick={send}
          >
            {!sending && <ArrowUp />} Send
          </Button>
        )}
      </div>
    </div>
  )
}
