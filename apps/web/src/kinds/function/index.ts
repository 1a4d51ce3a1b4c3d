import type { FunctionTool, SharedFunction } from '@baton/spec'
import { SquareFunction } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'
import { createFunctionStep, FunctionFields } from './create-function-step.tsx'
import { FunctionTarget } from './function-target.tsx'
import { pickFunctionStep } from './pick-function-step.tsx'

export const functionToolView: ToolKindView<FunctionTool> = {
  label: 'Function',
  icon: SquareFunction,
  offer: {
    label: 'Use Function',
    description: "Date and time, arithmetic, a web page, or one of the project's own.",
    step: pickFunctionStep,
  },
  subject: (tool) => tool.function,
  Target: FunctionTarget,
}

export const functionView: ResourceView<SharedFunction> = {
  label: 'Function',
  title: 'Functions',
  icon: SquareFunction,
  addStep: () => createFunctionStep(),
  Fields: FunctionFields,
}
