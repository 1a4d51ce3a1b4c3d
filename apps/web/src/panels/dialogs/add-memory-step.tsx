import type { MemorySettings } from '@baton/spec'
import { giveMemory } from '@baton/spec'
import { editDocument } from '../../editor/document/document-store.ts'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { MemorySettingsFields, newMemory } from '../../fields/agent/memory-field.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { useNewEntry } from '../../fields/steps/use-new-entry.ts'

export const addMemoryStep = (agent: string): Step => ({
  id: 'add-memory',
  title: 'Add Memory',
  description: `${agent} will remember earlier turns of the same conversation. Conversations never see each other.`,
  content: <AddMemory agent={agent} />,
})

function AddMemory({ agent }: { agent: string }) {
  const memory = useNewEntry<MemorySettings>(['agents', agent, 'memory'], newMemory())

  function add(): void {
    editDocument(`Add memory to ${agent}`, (draft) => giveMemory(draft, agent, memory.value))
    closeDialog()
  }

  return (
    <StepForm submitLabel="Add Memory" onSubmit={add}>
      <MemorySettingsFields memory={memory} />
    </StepForm>
  )
}
