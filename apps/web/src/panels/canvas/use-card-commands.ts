import { behaviourOf } from '@baton/spec'
import { getDocument, refuseIfReadOnly } from '../../editor/document/document-store.ts'
import { useSelect } from '../../editor/view/builder-view.ts'
import { useOpenCanvas } from '../../editor/view/canvas-subject.ts'
import { selectionAt } from '../../editor/view/selection.ts'
import type { CardNode } from './graph/flow-elements.ts'
import { editCard } from './view-store.ts'

/** The agent that a card stands for. */
export function agentOfCard(card: CardNode | undefined): string | undefined {
  if (card?.type === 'agent') return card.data.name
  return card?.type === 'subject' && card.data.owner.section === 'agents' ? card.data.owner.name : undefined
}

/** A sequence has no role, and several instances share one. Their titles come from their names. */
function hasOwnRole(agent: string): boolean {
  const project = getDocument()
  const behaviour = behaviourOf(project, agent)
  const sharers = Object.keys(project.agents ?? {}).filter((name) => behaviourOf(project, name) === behaviour)
  return behaviour !== undefined && sharers.length === 1
}

/** What a double click, a key and a menu can each ask of a card. */
export function useCardCommands() {
  const select = useSelect()
  const openCanvas = useOpenCanvas()

  /** In place, or else in the form's Name field. */
  function rename(card: CardNode): void {
    if (!card.select || refuseIfReadOnly()) return
    const agent = agentOfCard(card)
    if (card.type === 'note' || (agent && hasOwnRole(agent))) editCard(card.id)
    else select(selectionAt(card.select), { field: card.select })
  }

  function open(card: CardNode): void {
    if (card.type === 'note') rename(card)
    if (card.type === 'agent') openCanvas({ section: 'agents', name: card.data.name })
  }

  return { rename, open }
}
