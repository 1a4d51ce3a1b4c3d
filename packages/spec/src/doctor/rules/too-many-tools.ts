import type { Project } from '../../document/project.ts'
import { behaviours } from '../../document/resolve-agent.ts'
import { OPENAI_MAX_TOOLS } from '../../providers/provider-presets.ts'
import { type Finding, findingAt } from '../finding.ts'
import { offeredTools } from '../offered-tools.ts'

const MAX_TOOLS = 15

export function* tooManyTools(project: Project): Generator<Finding> {
  for (const [owner, behaviour] of behaviours(project)) {
    const byGuard = new Map<string, number>()
    for (const { guard } of offeredTools(owner, behaviour)) byGuard.set(guard, (byGuard.get(guard) ?? 0) + 1)
    const always = byGuard.get('') ?? 0
    byGuard.delete('')
    // Only tools with the same guard are sure to be on offer together.
    const count = always + Math.max(0, ...byGuard.values())
    if (count <= MAX_TOOLS) continue
    yield findingAt([owner.section, owner.name, 'tools'], 'too-many-tools', {
      message: `${owner.name} chooses among ${count} tools.${count > OPENAI_MAX_TOOLS ? ` OpenAI and Azure refuse more than ${OPENAI_MAX_TOOLS}.` : ''}`,
      why: 'Every tool is sent with every model call, and the longer the list, the more often a model picks the wrong one. Group related tools under a specialist, and delegate to that.',
    })
  }
}
