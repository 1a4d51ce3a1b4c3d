import { BatonError, deploymentOf, type MemorySettings, type Project } from '@baton/spec'

export function giveMemory(project: Project, name: string, memory: MemorySettings): void {
  const agent = deploymentOf(project, name)
  if (!agent)
    throw new BatonError('unknown-agent', `There is no agent named "${name}". It may have been renamed or deleted.`)
  agent.memory = memory
}
