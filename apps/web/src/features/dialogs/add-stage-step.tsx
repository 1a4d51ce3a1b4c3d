import { addStage } from '@baton/spec'
import { tryEdit } from '../builder/try-edit.ts'
import { AgentList } from './agent-list.tsx'
import { closeDialog } from './dialog-store.ts'
import type { Step } from './flow.ts'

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
