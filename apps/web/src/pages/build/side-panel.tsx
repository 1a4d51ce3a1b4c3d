import { onDemand } from '../../base/browser/on-demand.ts'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../base/ui/tabs.tsx'
import { useBuilderSearch, useMergeSearch } from '../../editor/view/builder-view.ts'
import { ChatPanel } from '../../panels/chat/chat-panel.tsx'

const Inspector = onDemand(() => import('../../panels/inspector/inspector.tsx'), 'Inspector')

// Made once, so that switching tabs renders neither.
const chat = <ChatPanel />
const inspector = <Inspector />

export function SidePanel() {
  const panel = useBuilderSearch((search) => (search.panel === 'inspector' ? 'inspector' : 'chat'))
  const mergeSearch = useMergeSearch()
  return (
    <aside aria-label="Chat and Inspector" className="h-full">
      <Tabs
        value={panel}
        onValueChange={(value) =>
          mergeSearch({ panel: value === 'inspector' ? 'inspector' : 'chat' }, { replace: true })
        }
        className="flex h-full flex-col"
      >
        <TabsList aria-label="Panel" className="h-11 shrink-0 border-b px-3">
          <TabsTrigger value="chat">Agent Chat</TabsTrigger>
          <TabsTrigger value="inspector">Inspector</TabsTrigger>
        </TabsList>
        {/* It stays mounted, so that a run goes on lighting the canvas and a half-typed message is kept. */}
        <TabsContent value="chat" forceMount tabIndex={-1} className="flex min-h-0 flex-1 flex-col">
          {chat}
        </TabsContent>
        <TabsContent value="inspector" data-inspector tabIndex={-1} className="flex min-h-0 flex-1 flex-col">
          {inspector}
        </TabsContent>
      </Tabs>
    </aside>
  )
}
