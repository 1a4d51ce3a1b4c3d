import { PARAM_TYPES, type Stage } from '../document/agent.ts'
import { type PlacedText, textAt } from '../document/placed-text.ts'
import type { Project } from '../document/project.ts'
import { behaviours, instructionBlocks, type Owner, ownerOf, stagesOfProject } from '../document/resolve-agent.ts'
import { isRecord, own } from '../own.ts'
import type { Path } from '../problem.ts'
import { approvalRule, callSettingsOf } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type { Scope, StageScope } from './cel.ts'
import type { KnownNames } from './check-expression.ts'
import { referenceTo } from './references.ts'

/** An expression where it stands in a document. */
export interface PlacedExpression extends PlacedText {
  isCondition: boolean
  /** The tool whose arguments `args` are. */
  tool?: Tool
  /** What it can refer to. */
  names(): KnownNames
}

const MAX_DEPTH = 4

type Field = [reference: string, schema: unknown]

const propertiesOf = (schema: unknown): object =>
  isRecord(schema) && isRecord(schema.properties) ? schema.properties : {}

const fieldsOf = (holder: string, fields: object): Field[] =>
  Object.entries(fields).map(([name, field]) => [referenceTo(holder, name), field])

function fieldsInside([reference, schema]: Field, depth = 1): Field[] {
  if (depth === MAX_DEPTH) return []
  return fieldsOf(reference, propertiesOf(schema)).flatMap((field) => [field, ...fieldsInside(field, depth + 1)])
}

function typesOf(fields: Field[]): KnownNames['types'] {
  const types = fields.flatMap(([reference, field]) => {
    const [only, ...others] = isRecord(field) ? [field.type].flat().filter((type) => type !== 'null') : []
    const type = others.length === 0 && PARAM_TYPES.find((simple) => simple === only)
    return type ? [[reference, type]] : []
  })
  return Object.fromEntries(types)
}

/** The names of one scope, added to those that are known. */
function withScope(known: KnownNames, scope: Scope, fields: object = {}): KnownNames {
  return { ...known, [scope]: Object.keys(fields), types: { ...known.types, ...typesOf(fieldsOf(scope, fields)) } }
}

/** Adds the arguments of a call that takes `parameters`, and the fields inside them. */
export function withArguments(known: KnownNames, parameters: JsonSchema): KnownNames {
  const names = withScope(known, 'args', propertiesOf(parameters))
  const nested = fieldsOf('args', propertiesOf(parameters)).flatMap((field) => fieldsInside(field))
  return { ...names, nested: nested.map(([reference]) => reference), types: { ...names.types, ...typesOf(nested) } }
}

/** What the task and the agent of the stage at `index` can read. */
export function stageScopes(stages: Stage[], index: number): StageScope[] {
  const scopes: StageScope[] = ['input', 'previous']
  if (stages[index]?.forEach) scopes.push('item')
  if (stages.slice(0, index).some(({ forEach }) => forEach)) scopes.push('table')
  return scopes
}

/** What the `forEach` of the stage at `index` can refer to. */
export function forEachNames(project: Project, stages: Stage[], index: number): KnownNames {
  const stage = stageScopes(stages, index).filter((scope) => scope !== 'item')
  return withScope({ args: [], result: [], params: [], stage, hasFiles: true }, 'vars', project.variables)
}

/** What `owner` can read in any of the stages that it is. */
function scopesAsStage(project: Project, owner: Owner): StageScope[] {
  const scopes = [...stagesOfProject(project)].flatMap(({ stage, stages, index }) => {
    const { section, name } = ownerOf(project, stage.agent)
    return section === owner.section && name === owner.name ? stageScopes(stages, index) : []
  })
  return [...new Set(scopes)]
}

/** What every expression of `owner` can refer to. */
export function ownerNames(project: Project, owner: Owner): KnownNames {
  const params = owner.section === 'definitions' ? own(project.definitions, owner.name)?.params : undefined
  const stage = scopesAsStage(project, owner)
  return withScope(withScope({ args: [], result: [], stage }, 'params', params), 'vars', project.variables)
}

/** What an expression about a call of one of `owner`'s tools can refer to. A member's arguments are not known here. */
export function callNames(project: Project, owner: Owner, tool: Tool): KnownNames {
  const kind = toolKind(tool)
  const known = ownerNames(project, owner)
  if (kind.members) return { ...known, args: undefined }
  return withArguments(known, kind.parameters(tool, project))
}

/** What an expression in a tool's `set` can refer to. */
const resultNames = (project: Project, owner: Owner, tool: Tool): KnownNames => ({
  ...callNames(project, owner, tool),
  result: undefined,
})

export function* expressionsOf(project: Project): Generator<PlacedExpression> {
  const reader =
    (owner: Owner, isCondition: boolean, names: () => KnownNames, tool?: Tool) =>
    (holder: object, path: Path, key: string) =>
      textAt(owner, holder, path, key)
        // An empty condition is none.
        .filter(({ text }) => text || !isCondition)
        .map((placed) => ({ ...placed, isCondition, names, tool }))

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
  for (const { sequence, stage, stages, index, path } of stagesOfProject(project)) {
    const list = reader({ section: 'agents', name: sequence }, false, () => forEachNames(project, stages, index))
    if (stage.forEach) yield* list(stage, path, 'forEach')
  }
  for (const { owner, tool, path, settings } of callSettingsOf(project)) {
    const { inputs = {}, set = {} } = settings
    const ofCall = () => callNames(project, owner, tool)
    yield* reader(owner, true, () => ownerNames(project, owner))(settings, path, 'availableWhen')
    yield* reader(owner, true, ofCall, tool)(approvalRule(settings) ?? {}, [...path, 'approval'], 'when')
    for (const name of Object.keys(inputs)) yield* reader(owner, false, ofCall, tool)(inputs, [...path, 'inputs'], name)
    const ofResult = () => resultNames(project, owner, tool)
    for (const name of Object.keys(set)) yield* reader(owner, false, ofResult, tool)(set, [...path, 'set'], name)
  }
}
