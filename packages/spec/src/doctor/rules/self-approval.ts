import type { Project } from '../../document/project.ts'
import { behaviourOf } from '../../document/resolve-agent.ts'
import { listNames } from '../../edits/named-records.ts'
import { callsOfTool } from '../../tools/call-settings.ts'
import { type Finding, findingAt } from '../finding.ts'
import { reach, teamOf } from '../team.ts'

function gatedTools(project: Project, agent: string): string[] {
  return Object.entries(behaviourOf(project, agent)?.tools ?? {}).flatMap(([name, tool]) => {
    return callsOfTool(tool).some(({ approval }) => approval) ? name : []
  })
}

export function* selfApproval(project: Project): Generator<Finding> {
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const { agent, access, approvers }: { agent: string; access?: string; approvers?: string } = trigger
    if (access !== 'public' || approvers !== 'caller') continue
    const gated = new Set([...reach(teamOf(project), [agent])].flatMap((reached) => gatedTools(project, reached)))
    if (gated.size === 0) continue
    const path = ['triggers', name, 'approvers']
    yield findingAt(path, 'self-approval', {
      message: `${name} is public, and its callers approve their own calls of ${listNames([...gated])}.`,
      why: 'Anyone who finds the chat can ask for such a call and approve it, so the approval protects nothing.',
      fix: { label: 'Send approvals to the inbox', path },
    })
  }
}
