import type { Connection, ConnectionTool } from '@baton/spec'
import type { ResourceView, ToolKindView } from '../view/kind-view.ts'
import { addConnectionStep } from './add-connection-step.tsx'
import { ConnectionFields } from './connection-fields.tsx'
import { ConnectionTarget } from './connection-target.tsx'
import { pickConnectionStep } from './pick-connection-step.tsx'

export const connectionToolView: ToolKindView<ConnectionTool> = {
  offer: {
    label: 'Use Connection',
    description: 'Call an HTTP API, an operation of an OpenAPI description, or Postgres.',
    step: pickConnectionStep,
  },
  Target: ConnectionTarget,
}

export const connectionView: ResourceView<Connection> = {
  addStep: () => addConnectionStep(),
  Fields: ConnectionFields,
}
