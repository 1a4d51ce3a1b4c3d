import type { Variable as ProjectVariable, VariablesTool } from '@baton/spec'
import { Variable } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'

export const variablesToolView: ToolKindView<VariablesTool> = {
  label: 'Variables',
  icon: Variable,
  subject: (tool) => tool.variables.join(', '),
}

export const variableView: ResourceView<ProjectVariable> = {
  label: 'Variable',
  title: 'Variables',
  icon: Variable,
  addStep: () => ({ id: 'TODO', title: 'TODO', content: null }),
  Fields: () => null,
}
