import type { Project } from '../../document/project.ts'
import { ownerOf } from '../../document/resolve-agent.ts'
import { toolsOfProject } from '../../tools/call-settings.ts'
import { toolKind } from '../../tools/tool-kinds.ts'
import { triggerKind } from '../../triggers/trigger-kinds.ts'
import { type Finding, findingAt } from '../finding.ts'
import { reach, teamOf } from '../team.ts'

/** The agents of the triggers that can prove who is writing. A chat service vouches for its users, and a mailbox only if it is set up to. */
function verifyingAgents({ triggers = {} }: Project): string[] {
  return Object.values(triggers).flatMap((trigger) => {
    const { access, converses, verifiesSenders } = triggerKind(trigger)
    const verifies = access
      ? ['token', 'member'].includes(access(trigger)?.access ?? '')
      : (verifiesSenders?.(trigger) ?? converses)
    return verifies ? trigger.agent : []
  })
}

export function* nobodyToRemember(project: Project): Generator<Finding> {
  const keepers = [...toolsOfProject(project)].filter(({ tool }) => toolKind(tool).keepsFacts)
  if (keepers.length === 0) return
  const reached = [...reach(teamOf(project), verifyingAgents(project))].map((agent) => ownerOf(project, agent))
  for (const { owner, name, path } of keepers) {
    if (reached.some((other) => other.section === owner.section && other.name === owner.name)) continue
    yield findingAt(path, 'nobody-to-remember', {
      message: `${name} will remember nobody: no trigger that leads to ${owner.name} knows who is writing.`,
      why: "Only a verified customer is remembered, so live runs are not offered this tool. Open the chat to signed-in users of your site or to the project's members, or add a channel such as WhatsApp.",
    })
  }
}
