import { approvalRule, nameInWords, type Tool, toolKind } from '@baton/spec'

/** What controls a tool beside its approval, in a word or two each. */
export function toolMarks(tool: Tool | undefined): string[] {
  if (!tool) return []
  const settings = [tool, ...Object.values(toolKind(tool).members?.(tool) ?? {})]
  const written = new Set(settings.flatMap(({ set = {} }) => Object.keys(set))).size
  return [
    'sticky' in tool && tool.sticky && 'sticky',
    settings.some(({ availableWhen }) => availableWhen) && 'guard',
    tool.hidden && 'hidden',
    written > 0 && `sets ${written}`,
  ].filter((mark) => typeof mark === 'string')
}

export const isGuarded = (tool: Tool | undefined): boolean => toolMarks(tool).includes('guard')

const LIMIT = /^\s*args(?:\.(\w+))+\s*([<>]=?)\s*(-?[\d.]+)\s*$/
const LIMIT_WORDS: Record<string, string> = { '>': 'over', '>=': 'from', '<': 'under', '<=': 'up to' }
const IN_SENTENCE: Record<string, string> = { ...LIMIT_WORDS, '>=': 'at least', '<=': 'at most' }

/** "over 50", for an approval that depends on one amount and nothing else. */
export function approvalLimit(tool: Tool): string | undefined {
  const [, , operator = '', amount] = approvalRule(tool)?.when?.match(LIMIT) ?? []
  return amount && `${LIMIT_WORDS[operator]} ${amount}`
}

/** "Needs approval when the amount is over 50". Any other condition is given as it is written. */
export function approvalTitle(tool: Tool): string {
  const when = approvalRule(tool)?.when
  const [, name, operator = '', amount] = when?.match(LIMIT) ?? []
  if (name) return `Needs approval when the ${nameInWords(name).toLowerCase()} is ${IN_SENTENCE[operator]} ${amount}`
  return when ? `Needs approval when ${when}` : 'Needs approval'
}

/** The text of a tool's approval badge, if it has one. */
export function approvalLabel(tool: Tool | undefined): string | undefined {
  const rule = tool && approvalRule(tool)
  if (rule) return rule.when ? 'approval if…' : rule.writesOnly ? 'approval to write' : 'approval'
  const gated = Object.values((tool && toolKind(tool).members?.(tool)) ?? {}).filter(approvalRule).length
  return gated > 0 ? `approval for ${gated}` : undefined
}
