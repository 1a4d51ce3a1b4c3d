import { applyPatch, structuredPatch } from 'diff'
import { parseDocument } from 'yaml'
import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { exportProject } from '../files/export-project.ts'
import { parseProject } from '../files/parse-project.ts'
import { copyJson } from '../json/json.ts'
import { valueAt } from '../own.ts'
import type { Path } from '../problem.ts'

/** A new value for one field. What holds the field exists. */
export interface FieldEdit {
  path: Path
  value: unknown
}

export function withEdits(project: Project, edits: FieldEdit[]): Project {
  const edited = copyJson(project)
  for (const { path, value } of edits) {
    Reflect.set(valueAt(edited, path.slice(0, -1)) as object, path.at(-1) ?? '', value)
  }
  return edited
}

/** Only the lines that the edits touch, and then the library's own layout, which keeps the comments. */
function* editedTexts(text: string, edits: FieldEdit[]): Generator<string | false> {
  const yaml = parseDocument(text)
  const before = yaml.toString({ lineWidth: 0 })
  for (const { path, value } of edits) yaml.setIn(path, typeof value === 'string' ? value : yaml.createNode(value))
  const after = yaml.toString({ lineWidth: 0 })
  yield applyPatch(text, structuredPatch('', '', before, after, '', '', { context: 1 }))
  yield after
}

/** A YAML file's text with the edits made. Its comments and layout stay, unless an alias shares an edited field. */
export function editYaml(text: string, edits: FieldEdit[]): string {
  if (edits.length === 0) return text
  const wanted = withEdits(parseProject(text, () => []).project, edits)
  const isRight = (edited: string) => {
    try {
      return sameData(parseProject(edited, () => []).project, wanted)
    } catch {
      return false
    }
  }
  try {
    for (const edited of editedTexts(text, edits)) if (edited && isRight(edited)) return edited
  } catch {
    // The path leads through an alias.
  }
  return exportProject(wanted, 'yaml')
}
