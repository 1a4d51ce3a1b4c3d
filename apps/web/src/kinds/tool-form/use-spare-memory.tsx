import { agentTitle, deploymentOf, type Project, referencesTo, sameData } from '@baton/spec'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { newMemory } from '../../fields/agent/memory-field.tsx'
import { useFlow, useKept } from '../../fields/steps/flow.ts'

/** Props for the form of the first tool that leads to an agent. It was given a memory for standing alone, which it does no longer. */
export function useSpareMemory(agent: string, reason: string) {
  const { project } = useFlow()
  const [forgets = true, setForgets] = useKept<boolean>('forgets')
  const isSpare =
    sameData(deploymentOf(project, agent)?.memory, newMemory()) && referencesTo(project, 'agents', agent).length === 0
  return {
    alsoEdit: (draft: Project) => isSpare && forgets && delete deploymentOf(draft, agent)?.memory,
    children: isSpare && (
      <Checkbox
        label={`Turn off the memory of ${agentTitle(project, agent)}`}
        hint={reason}
        checked={forgets}
        onChange={(event) => setForgets(event.target.checked)}
      />
    ),
  }
}
