import * as z from 'zod'
import { identifierSchema } from '../../document/names.ts'
import { own } from '../../own.ts'
import { sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const variablesToolSchema = z.strictObject({
  kind: z.literal('variables'),
  variables: z.array(identifierSchema),
  ...sharedToolKeys,
})

export type VariablesTool = z.infer<typeof variablesToolSchema>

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
