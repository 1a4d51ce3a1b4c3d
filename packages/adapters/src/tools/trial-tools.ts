import type { Tools } from '@baton/engine'
import { NOT_RUN, type Project, toolKind, writeJson } from '@baton/spec'
import { trialRule } from '@baton/spec/building'
import { makeUpValue } from '../models/dry-run/make-up-value.ts'

const NOT_LISTED = {
  code: 'not-accepted',
  message: 'A try does not connect to a server that is not in the draft. Accept the change first.',
}

/** Tools without side effects. Whatever `trialRule` does not let through gets a made-up result. */
export function trialTools(tools: Tools, tried: Project, draft = tried): Tools {
  const { mayCall, mayList } = trialRule(draft, tried)
  return {
    ...tools,
    members: async (tool, step) => (mayList(tool, step.oauth) ? tools.members(tool, step) : { error: NOT_LISTED }),
    async call(tool, args, step) {
      if (mayCall(tool, step.oauth)) return tools.call(tool, args, step)
      step.report.log = [{ level: 'warn', text: NOT_RUN }]
      if (tool.resultType) return { status: 'completed', output: makeUpValue(tool.resultType, writeJson(args)) }
      const isRead = toolKind(tool).isRead?.(tool, tried)
      return { status: 'completed', output: isRead ? 'No data, since this is only a try.' : 'Done.' }
    },
  }
}
