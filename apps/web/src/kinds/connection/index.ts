import type { Connection, ConnectionTool } from '@baton/spec'
import { Plug } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'

export const connectionToolView: ToolKindView<ConnectionTool> = {
  label: 'Connection',
  icon: Plug,
  subject: (tool) => tool.connection,
}

export const connectionView: ResourceView<Connection> = {
  label: 'Connection',
  title: 'Connections',
  icon: Plug,
  addStep: () => ({ id: 'TODO', title: 'TODO', content: null }),
  Fields: () => null,
}
