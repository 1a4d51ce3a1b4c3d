import type { Stage } from '../document/agent.ts'
import { isChained } from '../document/fewest-calls.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { parseJson } from '../json/json.ts'
import { LIMITS } from '../limits.ts'
import { isRecord, own } from '../own.ts'

/** What the doctor reckons with for a list whose length nothing in the document bounds. */
export const ASSUMED_ITEMS = 1_000

const fieldType = (type: unknown, key: string): unknown =>
  isRecord(type) && isRecord(type.properties) ? own(type.properties, key) : undefined

/** The most items that the list of the stage at `index` can have, if the document says. */
export function mostItems(project: Project, stages: Stage[], index: number): number | undefined {
  if (isChained(stages, index)) return mostItems(project, stages, index - 1)
  // Read as text, since the canvas shows the budget before the parser of expressions has loaded.
  const expression = stages[index]?.forEach?.trim() ?? ''
  const written = parseJson(expression.replaceAll("'", '"'))
  if (Array.isArray(written)) return written.length
  if (expression === 'files()' && index === 0) return LIMITS.attachments
  const [scope, ...keys] = expression.split('.')
  const before = stages[index - 1]
  if (scope !== 'previous' || !before) return undefined
  const type = keys.reduce(fieldType, behaviourOf(project, before.agent)?.responseType as unknown)
  return isRecord(type) && typeof type.maxItems === 'number' ? type.maxItems : undefined
}
