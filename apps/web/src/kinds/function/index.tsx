import { BUILT_INS, type FunctionTool, type SharedFunction } from '@baton/spec'
import { at } from '../../fields/form/binding.ts'
import { ResourceField } from '../../fields/form/resource-field.tsx'
import type { ResourceView, ToolFieldsProps, ToolKindView } from '../view/kind-view.ts'
import { createFunctionStep, FunctionFields } from './create-function-step.tsx'
import { functionToolStep, pickFunctionStep } from './pick-function-step.tsx'

function FunctionTarget({ tool }: ToolFieldsProps<FunctionTool>) {
  return <ResourceField binding={at(tool, 'function')} label="Function" section="functions" builtIns={BUILT_INS} />
}

export const functionToolView: ToolKindView<FunctionTool> = {
  offer: {
    label: 'Use Function',
    description: "Date and time, arithmetic, a web page, or one of the project's own.",
    step: pickFunctionStep,
  },
  Target: FunctionTarget,
}

export const functionView: ResourceView<SharedFunction> = {
  addStep: () => createFunctionStep(),
  toolStep: functionToolStep,
  Fields: FunctionFields,
}
