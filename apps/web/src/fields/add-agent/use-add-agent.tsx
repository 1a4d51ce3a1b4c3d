import { type Agent, addAgent, addStage, type Owner, type Position, suggestName } from '@baton/spec'
import { editDocument, useDocument } from '../../editor/document/document-store.ts'
import { useSelect } from '../../editor/view/builder-view.ts'
import { useOpenCanvas, useSubject } from '../../editor/view/canvas-subject.ts'
import { nameFault } from '../form/name-fault.ts'
import { type Step, useFlow } from '../steps/flow.ts'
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
  /** Without a next step, the dialog closes and the agent is selected. */
  next?: (agent: string) => Step
}

/** The Agent Name field, which follows `namedAfter`, and the action that adds an agent under that name. */
export function useAddAgent({ position, stageOf, next }: AgentPlan, namedAfter: string, noun = 'Agent') {
  const flow = useFlow()
  const select = useSelect()
  const subject = useSubject()
  const openCanvas = useOpenCanvas()
  const agents = useDocument((project) => project.agents)
  const { name, field } = useNewName({
    label: `${noun} Name`,
    hint: 'What tools, triggers and traces call it.',
    suggestion: suggestName(namedAfter, { style: 'camel', fallback: 'agent', taken: Object.keys(agents ?? {}) }),
    faultOf: nameFault(agents, 'an agent'),
  })

  function add(agent: Agent): void {
    editDocument(`Add ${name}`, (draft) => {
      addAgent(draft, name, agent, position)
      if (stageOf) addStage(draft, stageOf, name)
    })
    // Another agent's canvas would not show it.
    if (!next && subject && !stageOf) openCanvas({ section: 'agents', name })
    else if (!next) select({ kind: 'agent', name })
    flow.finish(ADD_AGENT, next?.(name))
  }

  return { nameField: field, add }
}
