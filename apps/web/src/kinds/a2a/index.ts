import type { A2aTool } from '@baton/spec'
import type { ToolKindView } from '../view/kind-view.ts'
import { A2aToolOptions, A2aToolTarget } from './a2a-tool-fields.tsx'

/** It has no row in Add Tool: it is a tab of Use Agent. */
export const a2aToolView: ToolKindView<A2aTool> = {
  Target: A2aToolTarget,
  Options: A2aToolOptions,
}
