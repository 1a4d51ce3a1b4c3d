import { DEFAULT_MEMORY } from '../../document/defaults.ts'
import type { Project } from '../../document/project.ts'
import { deploymentOf } from '../../document/resolve-agent.ts'
import { listNames } from '../../edits/named-records.ts'
import { type Finding, findingAt } from '../finding.ts'
import { removeMemory } from '../fixes.ts'
import { chatAgents, teamOf } from '../team.ts'

export function* sharedMemory(project: Project): Generator<Finding> {
  for (const [agent, links] of teamOf(project).callers) {
    if (!deploymentOf(project, agent)?.memory) continue
    // After a hand-off an agent uses the memory of the one where the chain began, not its own.
    const callers = new Set(links.flatMap(({ kind, from }) => (kind === 'handoff' ? [] : from)))
    if (callers.size < 2) continue
    yield findingAt(['agents', agent, 'memory'], 'shared-memory', {
      message: `${agent} has memory and several callers: ${listNames([...callers])}.`,
      why: "In one conversation they all share that memory, so one caller's tasks colour the answers to another, and their calls take turns. Remove the memory, or give each caller an agent of its own.",
      fix: removeMemory(project, agent),
    })
  }
}

export function* chatWithoutMemory(project: Project): Generator<Finding> {
  for (const agent of chatAgents(project)) {
    const deployment = deploymentOf(project, agent)
    if (!deployment || deployment.memory) continue
    const path = ['agents', agent, 'memory']
    yield findingAt(path, 'chat-without-memory', {
      message: `${agent} answers a chat, but has no memory.`,
      why: 'It sees each message alone, so it cannot follow "and the other one?", or the answer to a question of its own.',
      fix: { label: 'Add memory', path, value: { turns: DEFAULT_MEMORY.turns } },
    })
  }
}
