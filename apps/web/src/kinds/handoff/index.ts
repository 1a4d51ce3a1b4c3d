import type { HandoffTool } from '@baton/spec'
import { Forward } from 'lucide-react'
import type { ToolKindView } from '../kind-view.ts'

export const handoffToolView: ToolKindView<HandoffTool> = {
  label: 'Handoff',
  icon: Forward,
  subject: (tool) => tool.agent,
}
