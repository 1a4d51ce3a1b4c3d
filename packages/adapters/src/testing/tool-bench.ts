import { type ToolTrial, TRIAL_SPAN_ID, tryTool } from '@baton/engine'
import type { Project, Tool, ToolSpan } from '@baton/spec'
import { createModelResolver } from '../models/model-resolver.ts'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import type { ToolEnvironment } from '../tools/tool-environment.ts'
import { Toolbox } from '../tools/toolbox.ts'

/** Calls tools through the real engine and toolbox, with no server and no model. */
export function createToolBench(environment: Partial<ToolEnvironment> = {}) {
  const { outbound = createOutboundClient() } = environment
  const toolbox = new Toolbox({ secrets: async () => [], ...environment, outbound })
  const resolveModel = createModelResolver({ providers: async () => [], outbound })
  return {
    toolbox,
    /** Returns the call's span, with its `output` or `error`, and its `report`. */
    async call(
      tool: Tool,
      args: unknown = {},
      options: Partial<ToolTrial> & { project?: Partial<Project>; draft?: boolean } = {},
    ) {
      const project: Project = { format: 1, name: 'bench', ...options.project }
      const tools = toolbox.toolsFor({ project, draft: options.draft ?? false })
      const trial = { name: 'tool', tool, arguments: args, ...options }
      const state = await tryTool({ project, resolveModel, tools }, trial, new AbortController().signal)
      return state.spans.get(TRIAL_SPAN_ID) as ToolSpan
    },
    close: () => toolbox.close().then(outbound.close),
  }
}
