import { approvalRule, type Tool, toolKind } from '@baton/spec'

/** The text of a tool's approval badge, if it has one. */
export function approvalLabel(tool: Tool | undefined): string | undefined {
  const rule = tool && approvalRule(tool)
  if (rule) return rule.when ? 'approval if…' : 'approval'
  const gated = Object.values((tool && toolKind(tool).members?.(tool)) ?? {}).filter(approvalRule).length
  return gated > 0 ? `approval for ${gated}` : undefined
}
