import type { RunStatus } from '@baton/spec'
import { ArrowUp, Square } from 'lucide-react'
import type { KeyboardEvent, RefObject } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { useStopRun } from '../../run-view/feed/use-run.ts'
import { changeChatSetup, useChatSetup } from '../../run-view/setup/chat-setup-store.ts'
import { ContextEditor } from '../../run-view/setup/context-editor.tsx'

interface ComposerProps {
  box: RefObject<HTMLTextAreaElement | null>
  agentTitle: string
  /** What Arrow Up puts into an empty box. */
  lastMessage: string | undefined
  activeRun: { id: string; status: RunStatus } | undefined
  sending: boolean
  /** Undefined while nothing can be sent. The next message can be written all the same. */
  onSend: ((message: string) => void) | undefined
}

export function Composer({ box, agentTitle, lastMessage, activeRun, sending, onSend }: ComposerProps) {
  const projectId = useProjectId()
  const text = useChatSetup('text')
  const stop = useStopRun()

  function send() {
    if (text.trim()) onSend?.(text.trim())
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
      <div className="flex items-center justify-between p-1.5">
        <ContextEditor />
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
            disabled={!sending && !(onSend && text.trim())}
            onClick={send}
          >
            {!sending && <ArrowUp />} Send
          </Button>
        )}
      </div>
    </div>
  )
}
