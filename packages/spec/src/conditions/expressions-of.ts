import { type PlacedText, textAt } from '../document/placed-text.ts'
import type { Project } from '../document/project.ts'
import { behaviours, instructionBlocks, type Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import { approvalRule } from '../tools/approval.ts'
import { callSettingsOf } from '../tools/call-settings.ts'
import { type Tool, toolKind } from '../tools/index.ts'
import type { KnownNames } from './check-expression.ts'

/** An expression where it stands in a document. */
export interface PlacedExpression extends PlacedText {
  isCondition: boolean
  /** What it can refer to. */
  names(): KnownNames
}

/** What every expression of `owner` can refer to. */
export function ownerNames(project: Project, owner: Owner): KnownNames {
  const params = owner.section === 'definitions' ? own(project.definitions, owner.name)?.params : undefined
  const variables = Object.entries(project.variables ?? {})
  return {
    args: [],
    result: [],
    params: Object.keys(params ?? {}),
    vars: variables.map(([name]) => name),
    types: Object.fromEntries(variables.map(([name, { type }]) => [name, type])),
  }
}

/** What an expression about a call of one of `owner`'s tools can refer to. A member's arguments are not known here. */
export function callNames(project: Project, owner: Owner, tool: Tool): KnownNames {
  const kind = toolKind(tool)
  const args = kind.members ? undefined : Object.keys(kind.parameters(tool, project).properties ?? {})
  return { ...ownerNames(project, owner), args }
}

/** What an expression in a tool's `set` can refer to. */
export const resultNames = (project: Project, owner: Owner, tool: Tool): KnownNames => ({
  ...callNames(project, owner, tool),
  result: undefined,
})

export function* expressionsOf(project: Project): Generator<PlacedExpression> {
  const reader =
    (owner: Owner, isCondition: boolean, names: () => KnownNames) => (holder: object, path: Path, key: string) =>
      textAt(owner, holder, path, key)
        // An empty condition is none.
        .filter(({ text }) => text || !isCondition)
        .map((placed) => ({ ...placed, isCondition, names }))

  for (const [owner, behaviour] of behaviours(project)) {
    const guard = reader(owner, true, () => ownerNames(project, owner))
    for (const [key, list] of Object.entries({
      instructions: instructionBlocks(behaviour),
      before: behaviour.before,
    })) {
      for (const [index, item] of list?.entries() ?? [])
        yield* guard(item, [owner.section, owner.name, key, index], 'when')
    }
  }
  for (const { owner, tool, path, settings } of callSettingsOf(project)) {
    const { inputs = {}, set = {} } = settings
    const ofCall = () => callNames(project, owner, tool)
    yield* reader(owner, true, () => ownerNames(project, owner))(settings, path, 'availableWhen')
    yield* reader(owner, true, ofCall)(approvalRule(settings) ?? {}, [...path, 'approval'], 'when')
    for (const name of Object.keys(inputs)) yield* reader(owner, false, ofCall)(inputs, [...path, 'inputs'], name)
    const ofResult = () => resultNames(project, owner, tool)
    for (const name of Object.keys(set)) yield* reader(owner, false, ofResult)(set, [...path, 'set'], name)
  }
}
