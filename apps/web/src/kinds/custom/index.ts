import type { CustomTool } from '@baton/spec'
import type { ToolKindView } from '../view/kind-view.ts'
import { CustomToolFields, customToolStep } from './custom-tool-step.tsx'

export const customToolView: ToolKindView<CustomTool> = {
  offer: {
    label: 'Create Custom Tool',
    description: 'Write TypeScript or JavaScript, which runs in a sandbox.',
    step: customToolStep,
  },
  Fields: CustomToolFields,
}
