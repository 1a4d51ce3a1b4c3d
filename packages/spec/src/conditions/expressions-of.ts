import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import { approvalRule } from '../tools/approval.ts'
import { callSettingsOf } from '../tools/call-settings.ts'
import { type Tool, toolKind } from '../tools/index.ts'
import type { KnownNames } from './check-expression.ts'

/** An expression where it stands in a document. */
export interface PlacedExpression {
  owner: Owner
  path: Path
  text: string
  isCondition: boolean
  /** What it can refer to. */
  names(): KnownNames
  rewrite(text: string): void
}

/** What every expression of `owner` can refer to. */
export function ownerNames(project: Project, owner: Owner): KnownNames {
  const params = owner.section === 'definitions' ? own(project.definitions, owner.name)?.params : undefined
  return { args: [], params: Object.keys(params ?? {}), vars: [] }
}

/** What an expression about a call of one of `owner`'s tools can refer to. A member's arguments are not known here. */
export function callNames(project: Project, owner: Owner, tool: Tool): KnownNames {
  const kind = toolKind(tool)
  const args = kind.members ? undefined : Object.keys(kind.parameters(tool, project).properties ?? {})
  return { ...ownerNames(project, owner), args }
}

export function* expressionsOf(project: Project): Generator<PlacedExpression> {
  for (const { owner, tool, path, settings } of callSettingsOf(project)) {
    const names = () => callNames(project, owner, tool)
    const place = (holder: object, key: string, subPath: Path, isCondition: boolean): PlacedExpression => ({
      owner,
      path: [...path, ...subPath, key],
      text: Reflect.get(holder, key),
      isCondition,
      names,
      rewrite: (text) => Reflect.set(holder, key, text),
    })
    const rule = approvalRule(settings)
    if (rule?.when) yield place(rule, 'when', ['approval'], true)
    const { inputs = {} } = settings
    for (const name of Object.keys(inputs)) yield place(inputs, name, ['inputs'], false)
  }
}
