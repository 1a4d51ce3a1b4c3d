import { agentTitle } from '@baton/spec'
import { Brain, ChevronDown, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import { onDemand } from '../../base/browser/on-demand.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { OwnerAvatar } from '../../editor/view/owner-avatar.tsx'
import { hidePanel, panelShortcut } from '../../editor/view/panel-store.ts'
import { useRemembers } from '../memory/use-remembers.ts'

const TrialFacts = onDemand(() => import('./trial-facts.tsx'), 'TrialFacts')

export function ChatHeader({ children }: { children?: ReactNode }) {
  return (
    <div className="flex h-13 shrink-0 items-center gap-1 border-b ps-3 pe-2">
      <h2 className="whitespace-nowrap font-semibold">Agent Chat</h2>
      <span className="ms-1 me-auto truncate text-muted text-sm">Draft</span>
      {children}
      <IconButton label="Close Agent Chat" shortcut={panelShortcut('chat')} onClick={() => hidePanel('chat')}>
        <X />
      </IconButton>
    </div>
  )
}

interface AgentBarProps {
  agent: string
  /** Any run of the open conversation. */
  runId: string | undefined
  onChange: (agent: string) => void
}

/** Whom the chat is with. */
export function AgentBar({ agent, runId, onChange }: AgentBarProps) {
  const mergeSearch = useMergeSearch()
  const remembers = useRemembers()
  const names = useDocument(useShallow((project) => Object.keys(project.agents ?? {})))
  const titles = useDocument(useShallow((project) => names.map((name) => agentTitle(project, name))))
  const isShared = (title = '') => titles.indexOf(title) !== titles.lastIndexOf(title)
  return (
    <div className="flex h-9 shrink-0 items-center justify-between gap-2 border-b ps-1.5 pe-2">
      <div className="relative flex h-7 min-w-0 items-center gap-1.5 rounded-md px-1.5 outline-accent has-[select:hover]:bg-hover has-[select:focus-visible]:outline-2">
        <OwnerAvatar name={agent} size="sm" />
        <span dir="auto" className="truncate font-medium text-sm">
          {titles[names.indexOf(agent)]}
        </span>
        {names.length > 1 && (
          <>
            <ChevronDown aria-hidden className="size-3.5 shrink-0 text-muted" />
            {/* The browser's own list, which stays quick with hundreds of agents, lies unseen over the title. */}
            <select
              aria-label="Agent to chat with"
              className="absolute inset-0 w-full cursor-pointer bg-raised opacity-0"
              value={agent}
              onChange={(event) => onChange(event.target.value)}
            >
              {names.map((name, index) => (
                <option key={name} value={name}>
                  {isShared(titles[index]) ? `${titles[index]} (${name})` : titles[index]}
                </option>
              ))}
            </select>
          </>
        )}
      </div>
      <div className="flex">
        {remembers && <TrialFacts />}
        <IconButton label="Conversation memory" disabled={!runId} onClick={() => mergeSearch({ memory: runId })}>
          <Brain />
        </IconButton>
      </div>
    </div>
  )
}
