import { Link } from '@tanstack/react-router'
import { Code, Download, Ellipsis, SquareTerminal } from 'lucide-react'
import { useEffect } from 'react'
import { useUser } from '../../base/api/session.ts'
import { onDemand } from '../../base/browser/on-demand.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { tabClasses } from '../../base/ui/tabs.tsx'
import { useShowsChanges } from '../../editor/versions/changed-cards.ts'
import { useLiveVersion } from '../../editor/versions/use-live-version.ts'
import { useSearchValue } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { AppHeader } from '../frame/app-header.tsx'
import { PeopleHere } from './people-here.tsx'
import { closeProjectDialog, exportDraft, showProjectDialog, useProjectDialog } from './project-dialogs.ts'
import { SaveState } from './save-state.tsx'

const MemoryDialog = onDemand(() => import('../../panels/memory/memory-dialog.tsx'), 'MemoryDialog')

const CodingAgentDialog = onDemand(() => import('./coding-agent-dialog.tsx'), 'CodingAgentDialog')
const LiveDialog = onDemand(() => import('./live-dialog.tsx'), 'LiveDialog')
const PublishDialog = onDemand(() => import('./publish-dialog.tsx'), 'PublishDialog')
const SourceDialog = onDemand(() => import('./source-dialog.tsx'), 'SourceDialog')

const DIALOGS = { publish: PublishDialog, live: LiveDialog, source: SourceDialog, codingAgent: CodingAgentDialog }

function LiveState() {
  const live = useLiveVersion()
  if (!live) return <span className="whitespace-nowrap px-1 text-sm text-subtle">Not published</span>
  return (
    <Button variant="ghost" size="sm" className="font-normal" onClick={() => showProjectDialog('live')}>
      <span
        aria-hidden
        className={`size-1.5 rounded-full ${live.isBehind ? 'bg-warning-solid' : 'bg-success-solid'}`}
      />
      <span>
        Live: v{live.version} {live.isBehind && <span className="max-xl:sr-only">· unpublished changes</span>}
      </span>
    </Button>
  )
}

export function ProjectHeader({ name }: { name: string }) {
  const Dialog = useProjectDialog(({ shown }) => shown && DIALOGS[shown])
  const user = useUser()
  const memoryRun = useSearchValue('memory')
  useEffect(() => closeProjectDialog, [])
  useEffect(() => () => useShowsChanges.setState(false), [])
  // Each tab keeps the search params, so that coming back to Build shows the same canvas and conversation.
  const tab = {
    params: { name },
    search: true as const,
    className: tabClasses,
    activeOptions: { exact: true, includeSearch: false },
  }
  return (
    <>
      <AppHeader
        left={
          <>
            <h1 className="truncate font-semibold">{name}</h1>
            <SaveState />
          </>
        }
        center={
          <nav aria-label="Project" className="flex gap-1">
            <Link to="/projects/$name" {...tab}>
              Build
            </Link>
            <Link to="/projects/$name/conversations" {...tab} activeOptions={{ includeSearch: false }}>
              Conversations
            </Link>
            <Link to="/projects/$name/runs" {...tab}>
              Runs
            </Link>
            <Link to="/projects/$name/tests" {...tab} activeOptions={{ includeSearch: false }}>
              Tests
            </Link>
            <Link to="/projects/$name/versions" {...tab}>
              Versions
            </Link>
            {user && (
              <Link to="/projects/$name/access" {...tab}>
                Access
              </Link>
            )}
          </nav>
        }
        people={<PeopleHere />}
        right={
          <>
            <LiveState />
            <Menu
              trigger={
                <IconButton label="Project menu" size="md">
                  <Ellipsis />
                </IconButton>
              }
            >
              <MenuItem icon={<Code />} onSelect={() => showProjectDialog('source')}>
                View source
              </MenuItem>
              <ForBuilders>
                <MenuItem icon={<SquareTerminal />} onSelect={() => showProjectDialog('codingAgent')}>
                  Connect a coding agent
                </MenuItem>
              </ForBuilders>
              <MenuSeparator />
              <MenuItem icon={<Download />} onSelect={() => exportDraft('yaml')}>
                Export as YAML
              </MenuItem>
              <MenuItem icon={<Download />} onSelect={() => exportDraft('json')}>
                Export as JSON
              </MenuItem>
            </Menu>
            <ForBuilders>
              <Button variant="primary" onClick={() => showProjectDialog('publish')}>
                Publish
              </Button>
            </ForBuilders>
          </>
        }
      />
      {Dialog && <Dialog />}
      {memoryRun && <MemoryDialog key={memoryRun} runId={memoryRun} />}
    </>
  )
}
