import type { A2aTool } from '@baton/spec'
import { Globe } from 'lucide-react'
import type { ToolKindView } from '../kind-view.ts'

export const a2aToolView: ToolKindView<A2aTool> = { label: 'A2a', icon: Globe, subject: (tool) => tool.url }
