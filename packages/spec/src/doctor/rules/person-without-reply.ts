import type { Project } from '../../document/project.ts'
import { behaviourOf } from '../../document/resolve-agent.ts'
import { toolKind } from '../../tools/tool-kinds.ts'
import { triggerKind } from '../../triggers/trigger-kinds.ts'
import { type Finding, findingAt } from '../finding.ts'
import { reach, teamOf } from '../team.ts'

export function* personWithoutReply(project: Project): Generator<Finding> {
  const asks = (agent: string) =>
    Object.values(behaviourOf(project, agent)?.tools ?? {}).some((tool) => toolKind(tool).asksForPerson)
  if (!Object.keys(project.agents ?? {}).some(asks)) return
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const asker = !triggerKind(trigger).converses && [...reach(teamOf(project), [trigger.agent])].find(asks)
    if (!asker) continue
    yield findingAt(['triggers', name], 'person-without-reply', {
      message: `${asker} can ask for a person, but no reply can reach whoever starts ${name}.`,
      why: 'The run then ends with a notice in place of its answer, and your team gets the summary in the inbox. To have a person decide and the run go on, use an approval.',
    })
  }
}
