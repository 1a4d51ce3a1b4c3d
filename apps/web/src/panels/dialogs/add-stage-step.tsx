import { addStage } from '@baton/spec'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import type { Step } from '../../fields/steps/flow.ts'

export const addStageStep = (sequence: string): Step => ({
  id: 'add-stage',
  title: 'Add Stage',
  description: `Choose the agent that ${sequence} will run last, or add a new one.`,
  content: (
    <AgentList
      owner={{ section: 'agents', name: sequence }}
      link="stage"
      plan={{ stageOf: sequence }}
      onChoose={(agent) => tryEdit('Add stage', (draft) => addStage(draft, sequence, agent)) && closeDialog()}
    />
  ),
})
