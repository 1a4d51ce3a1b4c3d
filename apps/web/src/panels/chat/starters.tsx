import { useShallow } from 'zustand/shallow'
import { useDocument } from '../../editor/document/document-store.ts'
import { startersOf } from './chat-agent.ts'

/** Messages to begin an empty chat with. */
export function Starters({ agent, onPick }: { agent: string; onPick(message: string): void }) {
  const messages = useDocument(useShallow((project) => startersOf(project, agent)))
  if (messages.length === 0) return null
  return (
    <section aria-label="Messages to try" className="flex flex-col gap-1.5">
      <p className="text-muted text-sm">Try a message from the project's tests</p>
      {messages.map((message) => (
        <button
          key={message}
          type="button"
          dir="auto"
          className="rounded-lg border px-2.5 py-1.5 text-start text-sm hover:bg-hover"
          onClick={() => onPick(message)}
        >
          <span className="wrap-anywhere line-clamp-2">{message}</span>
        </button>
      ))}
    </section>
  )
}
