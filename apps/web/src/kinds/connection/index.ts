import type { Connection, ConnectionTool } from '@baton/spec'
import { Plug } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'
import { addConnectionStep } from './add-connection-step.tsx'
import { ConnectionFields } from './connection-fields.tsx'
import { ConnectionTarget } from './connection-target.tsx'
import { pickConnectionStep } from './pick-connection-step.tsx'

export const connectionToolView: ToolKindView<ConnectionTool> = {
  label: 'Connection',
  icon: Plug,
  offer: {
    label: 'Use Connection',
    description: 'Call an HTTP API, an operation of an OpenAPI description, or Postgres.',
    step: pickConnectionStep,
  },
  subject: (tool) => `${tool.connection} · ${tool.operation}`,
  Target: ConnectionTarget,
}

export const connectionView: ResourceView<Connection> = {
  label: 'Connection',
  title: 'Connections',
  icon: Plug,
  addStep: () => addConnectionStep(),
  Fields: ConnectionFields,
}
