import { own } from '../../own.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { VariablesTool } from './index.ts'

export const variablesToolKind: ToolKind<VariablesTool> = {
  defaults: {},
  timeoutSeconds: undefined,
  fillsVariables: true,
  signsIn: () => false,
  defaultDescription: (tool) => `Saves ${tool.variables.join(', ')} for the rest of the conversation`,
  parameters(tool, project) {
    const fields = tool.variables.flatMap((name) => {
      const variable = own(project.variables, name)
      if (!variable) return []
      const { type, description } = variable
      // OpenAI refuses a list without `items`.
      return [[name, { type, ...(description && { description }), ...(type === 'array' && { items: {} }) }]]
    })
    return { type: 'object', properties: Object.fromEntries(fields), additionalProperties: false }
  },
}
