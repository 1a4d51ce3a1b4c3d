import type { FunctionTool, SharedFunction } from '@baton/spec'
import type { ResourceView, ToolKindView } from '../view/kind-view.ts'
import { createFunctionStep, FunctionFields } from './create-function-step.tsx'
import { FunctionTarget } from './function-target.tsx'
import { pickFunctionStep } from './pick-function-step.tsx'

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
  Fields: FunctionFields,
}
