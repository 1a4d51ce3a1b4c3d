import type { Project } from '../document/project.ts'
import { removeAgent } from '../edits/agent-edits.ts'
import { isRecord, own } from '../own.ts'
import type { Path, Problem } from '../problem.ts'

/** An edit of the document that the finding was made for. With no `value`, it removes the key at `path`. */
export type Fix = { label: string } & ({ path: Path; value?: unknown } | { removeAgent: string })

export interface Evidence {
  /** It happened in `count` of the `of` recent runs in which it could have. */
  count: number
  of: number
  /** The newest example. */
  runId: string
  spanId: string
}

/** What the doctor has to say. It is always a warning, and so blocks nothing. */
export interface Finding extends Problem {
  /** Why it matters, and what to do. */
  why: string
  fix?: Fix
  evidence?: Evidence
}

export type FindingText = Pick<Finding, 'message' | 'why' | 'fix'>

export const findingAt = (path: Path, code: string, text: FindingText): Finding => ({
  severity: 'warning',
  code,
  path: path.join('.'),
  ...text,
})

export const describeEvidence = ({ count, of }: Evidence): string =>
  `In ${count} of ${of} recent run${of === 1 ? '' : 's'}`

export function applyFix(project: Project, fix: Fix): void {
  if ('removeAgent' in fix) {
    removeAgent(project, fix.removeAgent)
    return
  }
  const keys = fix.path.map(String)
  const last = keys.pop() ?? ''
  let holder: Record<string, unknown> = project
  for (const key of keys) {
    const inner = own(holder, key)
    if (!isRecord(inner) && !Array.isArray(inner)) holder[key] = {}
    holder = holder[key] as typeof holder
  }
  if (fix.value === undefined) delete holder[last]
  else holder[last] = fix.value
}
