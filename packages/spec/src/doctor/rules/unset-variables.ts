import { evaluateCondition } from '../../conditions/evaluate.ts'
import { expressionsOf } from '../../conditions/expressions-of.ts'
import { referencesOf } from '../../conditions/references.ts'
import type { Project } from '../../document/project.ts'
import { writeJson } from '../../json/json.ts'
import { emptyValue } from '../../types/value-types.ts'
import { variableWritersOf } from '../../variables/variable-uses.ts'
import { defaultValue, variableValues } from '../../variables/variable-values.ts'
import { type Finding, findingAt } from '../finding.ts'

export function* unsetVariables(project: Project): Generator<Finding> {
  // Callers set the read-only ones.
  const unset = new Map(Object.entries(project.variables ?? {}).filter(([, { readOnly }]) => !readOnly))
  if (unset.size > 0) for (const { name } of variableWritersOf(project)) unset.delete(name)
  if (unset.size === 0) return

  const vars = variableValues(project, undefined)
  const empty = [...unset].flatMap(([name, variable]) =>
    writeJson(defaultValue(variable)) === writeJson(emptyValue(variable.type)) ? name : [],
  )
  const mayMention = new RegExp([...unset.keys()].join('|'))
  for (const { path, text, isCondition } of expressionsOf(project)) {
    if (!isCondition || !mayMention.test(text)) continue
    const references = referencesOf(text)
    const names = references.flatMap(({ scope, name }) => (scope === 'vars' && unset.has(name) ? name : []))
    // A variable with a default of its own is a setting, such as a threshold, unless it keeps the condition false.
    const result = names.length > 0 && names.length === references.length && evaluateCondition(text, { vars })
    const neverHolds = result && 'holds' in result && !result.holds
    const name = neverHolds ? names[0] : names.find((one) => empty.includes(one))
    if (!name) continue
    yield findingAt(path, 'unset-variable', {
      message: `This condition ${neverHolds ? 'never holds: it ' : ''}reads ${name}, which nothing sets.`,
      why: 'The variable keeps its default for the whole conversation. Let a tool set it. If whoever starts the run gives it, make it read-only.',
      fix: { label: `Make ${name} read-only`, path: ['variables', name, 'readOnly'], value: true },
    })
  }
}
