import { Paperclip } from 'lucide-react'
import { useShallow } from 'zustand/shallow'
import { errorMessage } from '../../base/api/error-message.ts'
import { toast } from '../../base/ui/toast.tsx'
import { useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { fetchFile } from '../../kinds/knowledge/stored-files.ts'
import { starterFiles, startersOf } from './chat-agent.ts'

interface StartersProps {
  agent: string
  /** By then, the message's files are attached. */
  onPick(message: string): void
}

async function attach(projectId: string, pinned: ReturnType<typeof starterFiles>): Promise<void> {
  const { draftOf } = await import('../../run-view/setup/chat-attachments.tsx')
  const files = await Promise.all(pinned.map(async (one) => ({ file: new File([await fetchFile(one)], one.name) })))
  const draft = draftOf(projectId)
  draft.add(files.filter(({ file }) => !draft.store.getState().files.some(({ name }) => name === file.name)))
}

function Starter({ agent, message, onPick }: StartersProps & { message: string }) {
  const projectId = useProjectId()
  const project = useDocument((project) => project)
  const files = starterFiles(project, agent, message)
  async function pick(): Promise<void> {
    if (files.length > 0) await attach(projectId, files).catch((error) => toast.error(errorMessage(error)))
    onPick(message)
  }
  return (
    <button
      type="button"
      dir="auto"
      className="rounded-lg border px-2.5 py-1.5 text-start text-sm hover:bg-hover"
      onClick={pick}
    >
      <span className="wrap-anywhere line-clamp-2">{message}</span>{' '}
      {files.length > 0 && (
        <span className="mt-0.5 flex items-center gap-1 text-muted">
          <Paperclip aria-hidden className="size-3 shrink-0" />
          <span className="truncate">{files.map(({ name }) => name).join(', ')}</span>
        </span>
      )}
    </button>
  )
}

/** Messages to begin an empty chat with. */
export function Starters({ agent, onPick }: StartersProps) {
  const messages = useDocument(useShallow((project) => startersOf(project, agent)))
  if (messages.length === 0) return null
  return (
    <section aria-label="Messages to try" className="flex flex-col gap-1.5">
      <p className="text-muted text-sm">Try a message from the project's tests</p>
      {messages.map((message) => (
        <Starter key={message} agent={agent} message={message} onPick={onPick} />
      ))}
    </section>
  )
}
