import { BUILT_INS, type FunctionTool } from '@baton/spec'
import { at } from '../../features/forms/binding.ts'
import { ResourceField } from '../../features/forms/resource-field.tsx'
import type { ToolFieldsProps } from '../kind-view.ts'

export function FunctionTarget({ tool }: ToolFieldsProps<FunctionTool>) {
  return <ResourceField binding={at(tool, 'function')} label="Function" section="functions" builtIns={BUILT_INS} />
}
