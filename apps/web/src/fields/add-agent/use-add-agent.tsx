import { type Agent, addAgent, addStage, type Owner, type Position, suggestName } from '@baton/spec'
import { useSelect } from '../../editor/view/builder-view.ts'
import { useOpenCanvas, useSubject } from '../../editor/view/canvas-subject.ts'
import { newMemory } from '../agent/memory-field.tsx'
import { nameFault } from '../form/name-fault.ts'
import { type Recipe, type Step, useFlow } from '../steps/flow.ts'
import { useNewName } from '../steps/use-new-name.tsx'

/** The prefix of the ids of the steps that add an agent. */
export const ADD_AGENT = 'add-agent'

/** Where a new agent goes, and what happens then. */
export interface AgentPlan {
  position?: Position
  /** The owner that will call it. */
  caller?: Owner
  /** The sequence whose last stage it becomes. */
  stageOf?: string
  /** After a hand-off it uses the memory of the agent where the conversation began. */
  isHandedTo?: boolean
  /** Without a next step, the dialog closes and the agent is selected. */
  next?: (agent: string) => Step
}

/** An agent that works for no other is one that people talk to, so it starts with a memory. */
export const memoryFor = ({ caller, stageOf, isHandedTo }: AgentPlan) =>
  caller || stageOf || isHandedTo ? {} : { memory: newMemory() }

/** The Agent Name field, which follows `namedAfter`, and the action that adds an agent under that name. */
export function useAddAgent({ position, stageOf, next }: AgentPlan, namedAfter: string, noun = 'Agent') {
  const flow = useFlow()
  const select = useSelect()
  const subject = useSubject()
  const openCanvas = useOpenCanvas()
  const { agents } = flow.project
  const { name, field } = useNewName({
    label: `${noun} Name`,
    hint: 'What tools, triggers and traces call it.',
    suggestion: suggestName(namedAfter, { style: 'camel', fallback: 'agent', taken: Object.keys(agents ?? {}) }),
    faultOf: nameFault(agents, 'an agent'),
  })

  function add(agent: Agent): void {
    const recipe: Recipe = (draft) => {
      addAgent(draft, name, agent, position)
      if (stageOf) addStage(draft, stageOf, name)
    }
    flow.make(`Add ${name}`, recipe, next?.(name))
    // Another agent's canvas would not show it.
    if (!next && subject && !stageOf) openCanvas({ section: 'agents', name })
    else if (!next) select({ kind: 'agent', name })
  }

  return { name, nameField: field, add }
}
