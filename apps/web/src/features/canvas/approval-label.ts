import { approvalRule, type Tool } from '@baton/spec'

/** The text of a tool's approval badge, if it has one. */
export function approvalLabel(tool: Tool | undefined): string | undefined {
  const rule = tool && approvalRule(tool)
  return rule && (rule.when ? 'approval if…' : 'approval')
}
