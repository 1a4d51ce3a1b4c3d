import type { CustomTool } from '@baton/spec'
import { Code } from 'lucide-react'
import type { ToolKindView } from '../kind-view.ts'
import { CustomToolFields, customToolStep } from './custom-tool-step.tsx'

export const customToolView: ToolKindView<CustomTool> = {
  label: 'Custom code',
  icon: Code,
  offer: {
    label: 'Create Custom Tool',
    description: 'Write TypeScript or JavaScript, which runs in a sandbox.',
    step: customToolStep,
  },
  subject: () => 'Custom code',
  Fields: CustomToolFields,
}
