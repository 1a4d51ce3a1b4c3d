import type { Project } from '../document/project.ts'
import { removeEntry } from '../edits/named-records.ts'
import { own } from '../own.ts'
import type { Path, Problem } from '../problem.ts'

type Holder = Pick<Project, 'dismissed'>
type Place = Pick<Problem, 'path' | 'code'>

export const isDismissed = ({ dismissed }: Holder, { path, code }: Place): boolean =>
  own(dismissed, path)?.includes(code) ?? false

export function setDismissed(project: Holder, { path, code }: Place, dismissed: boolean): void {
  const codes = (own(project.dismissed, path) ?? []).filter((other) => other !== code)
  if (dismissed) codes.push(code)
  if (codes.length > 0) project.dismissed = { ...project.dismissed, [path]: codes }
  else removeEntry(project, 'dismissed', path)
}

/** Lets the dismissals in something follow it to its new name or, with no `to`, go when it is deleted. */
export function moveDismissals(project: Holder, from: Path, to?: Path): void {
  const [before, after] = [from.join('.'), to?.join('.')]
  if (before === after) return
  for (const [path, codes] of Object.entries(project.dismissed ?? {})) {
    if (!`${path}.`.startsWith(`${before}.`)) continue
    if (after) project.dismissed = { ...project.dismissed, [after + path.slice(before.length)]: codes }
    removeEntry(project, 'dismissed', path)
  }
}
