import { BUILT_INS, type FunctionTool } from '@baton/spec'
import { at } from '../../fields/form/binding.ts'
import { ResourceField } from '../../fields/form/resource-field.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

export function FunctionTarget({ tool }: ToolFieldsProps<FunctionTool>) {
  return <ResourceField binding={at(tool, 'function')} label="Function" section="functions" builtIns={BUILT_INS} />
}
