import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { onDemand, useIsInUse } from '../../app/on-demand.ts'
import { useDocumentStore } from '../../document/document-store.ts'
import { Button } from '../../ui/button.tsx'
import { focusHome } from '../../ui/focus-home.ts'
import { preference } from '../../ui/preference.ts'
import { ForBuilders } from '../accounts/for-builders.tsx'
import { TrafficControl } from '../insights/traffic-control.tsx'
import { ProblemsButton } from '../problems/problems-button.tsx'
import { useShowsChanges } from '../versions/changed-cards.ts'
import { CanvasBar } from './canvas-bar.tsx'
import { useCanvasStore } from './canvas-store.ts'
import { Overview } from './overview.tsx'
import { useOpenCanvas } from './use-open-canvas.ts'
import { useSubject } from './use-subject.ts'

const AgentCanvas = onDemand(() => import('./agent-canvas.tsx'), 'AgentCanvas')

const ChangesChip = onDemand(() => import('../versions/changes-chip.tsx'), 'ChangesChip')

const SelectionBar = onDemand(() => import('./selection-bar.tsx'), 'SelectionBar')

const minimapPreference = preference('minimap')
/** Until the user says otherwise, a minimap comes with more cards than this. With fewer it would only cover them. */
const FEW_CARDS = 10

export function Canvas() {
  const subject = useSubject()
  const identity = useDocumentStore(({ renames }) => subject && renames.identity(subject.section, subject.name))
  const openCanvas = useOpenCanvas()
  const isCrowded = useCanvasStore((state) => state.nodes.length > FEW_CARDS)
  const showsChanges = useShowsChanges()
  const isInUse = useIsInUse()
  const [choice, setChoice] = useState(minimapPreference.read)
  const showMinimap = choice ? choice === 'shown' : isCrowded

  function toggleMinimap(): void {
    const next = showMinimap ? 'hidden' : 'shown'
    minimapPreference.write(next)
    setChoice(next)
  }

  return (
    <section
      aria-label="Canvas"
      data-focus-home
      tabIndex={-1}
      className="relative h-full overflow-hidden bg-canvas outline-none"
    >
      <div className="pointer-events-none absolute inset-x-3 top-3 z-10 flex items-center gap-2 *:pointer-events-auto">
        <nav
          aria-label="Canvas views"
          className="flex h-8 min-w-0 items-center rounded-lg border bg-surface p-0.5 shadow-card"
        >
          {subject ? (
            <>
              <Button
                variant="ghost"
                className="h-full px-2"
                onClick={() => {
                  openCanvas()
                  focusHome()
                }}
              >
                Overview
              </Button>
              <ChevronRight aria-hidden className="size-3.5 shrink-0 text-subtle" />
            </>
          ) : null}
          <h2 className="truncate px-2 font-medium">{subject?.name ?? 'Overview'}</h2>
        </nav>
        <ProblemsButton />
        {showsChanges && <ChangesChip />}
        <ForBuilders>{isInUse && <SelectionBar />}</ForBuilders>
        {!subject && <TrafficControl />}
      </div>
      {subject ? (
        <AgentCanvas key={identity} subject={subject} showMinimap={showMinimap} />
      ) : (
        <Overview showMinimap={showMinimap} />
      )}
      <CanvasBar canTidy={!subject} showMinimap={showMinimap} onToggleMinimap={toggleMinimap} />
    </section>
  )
}
