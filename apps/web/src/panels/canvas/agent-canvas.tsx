import type { Owner } from '@baton/spec'
import type { NodeTypes } from '@xyflow/react'
import { useCallback } from 'react'
import { toast } from '../../base/ui/toast.tsx'
import { getDocument, useDocumentStore } from '../../editor/document/document-store.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { getCards } from './canvas-store.ts'
import { AddStageCard, AddToolCard, AddTriggerCard } from './cards/add-cards.tsx'
import { AgentCard } from './cards/agent-card.tsx'
import { MissingCard } from './cards/missing-card.tsx'
import { ModelCard } from './cards/model-card.tsx'
import { SubjectCard } from './cards/subject-card.tsx'
import { ToolCard } from './cards/tool-card.tsx'
import { TriggerCard } from './cards/trigger-card.tsx'
import { DropArea, type DropTarget } from './drop-area.tsx'
import { Flow } from './flow.tsx'
import { agentGraph } from './graph/agent-graph.ts'
import { attachmentOf } from './graph/connection.ts'
import type { CardType } from './graph/graph.ts'
import type { PaletteItem } from './palette-drag.ts'
import { type Draw, useGraph } from './use-graph.ts'

const CARDS: Record<Exclude<CardType, 'note'>, NodeTypes[string]> = {
  agent: AgentCard,
  missing: MissingCard,
  trigger: TriggerCard,
  subject: SubjectCard,
  model: ModelCard,
  tool: ToolCard,
  addTool: AddToolCard,
  addStage: AddStageCard,
  addTrigger: AddTriggerCard,
}

/** Wherever an item is dropped, it goes to the subject. */
function subjectCard(): DropTarget | undefined {
  const card = getCards().find((node) => node.type === 'subject')
  return card && { card, owner: card.data.owner }
}

function drop(item: Exclude<PaletteItem, { type: 'resource' }>, subject: Owner): void {
  const project = getDocument()
  const agent = subject.section === 'agents' ? subject.name : undefined
  if (item.type === 'trigger') {
    if (agent) openDialog({ type: 'add-trigger', agent })
    else toast.error('A trigger starts an agent, not a definition. Drop it on an agent made from this definition.')
  } else {
    const attachTo = agent ? attachmentOf(project, agent) : subject
    openDialog({ ...item, type: 'add-agent', attachTo })
  }
}

/** One agent or definition with all that is attached to it. It lays itself out, so its cards do not move. */
export function AgentCanvas({ subject, showMinimap }: { subject: Owner; showMinimap: boolean }) {
  const { section, name } = subject
  const draw: Draw = useCallback(
    (project, idOf) => {
      // The document changes before the new name arrives here as a prop.
      const current = useDocumentStore.getState().renames.follow(section, project[section], name)
      return agentGraph(project, { section, name: current }, idOf)
    },
    [section, name],
  )
  if (!useGraph(draw)) return null
  return (
    <DropArea targetAt={subjectCard} onDrop={(item) => drop(item, subject)}>
      <Flow aria-label={`Canvas of ${name}`} nodeTypes={CARDS} showMinimap={showMinimap} nodesDraggable={false} />
    </DropArea>
  )
}
