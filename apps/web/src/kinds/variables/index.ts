import type { Variable as ProjectVariable, VariablesTool } from '@baton/spec'
import { getDocument } from '../../editor/document/document-store.ts'
import { writableVariables } from '../../fields/values/writable-variables.ts'
import type { ResourceView, ToolKindView } from '../view/kind-view.ts'
import { createVariableStep, VariableFields } from './create-variable-step.tsx'
import { VariablesToolFields, variablesToolStep } from './variables-tool-step.tsx'

export const variablesToolView: ToolKindView<VariablesTool> = {
  offer: {
    label: 'Save Variables',
    description: 'Let the model fill in variables, such as an ID that the user gives.',
    step(owner) {
      const writable = writableVariables(getDocument())
      if (writable.length > 0) return variablesToolStep(owner, writable)
      return createVariableStep((name) => variablesToolStep(owner, [name]))
    },
  },
  Fields: VariablesToolFields,
}

export const variableView: ResourceView<ProjectVariable> = {
  unused: 'Nothing yet. A tool can set it, and instructions and conditions can read it.',
  addStep: () => createVariableStep(),
  toolStep: (owner, name) => variablesToolStep(owner, [name]),
  Fields: VariableFields,
}
