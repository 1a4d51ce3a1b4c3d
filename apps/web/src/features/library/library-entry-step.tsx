import { lazyRouteComponent } from '@tanstack/react-router'
import { Suspense } from 'react'
import { SkeletonRows } from '../../ui/skeleton-rows.tsx'
import type { Step } from '../dialogs/flow.ts'
import { ADD_AGENT, type AgentPlan } from '../dialogs/use-add-agent.tsx'
import type { LibraryEntry } from './library-queries.ts'

const LibraryEntryView = lazyRouteComponent(() => import('./library-entry-view.tsx'), 'LibraryEntryView')

export const libraryEntryStep = (plan: AgentPlan, entry: LibraryEntry): Step => ({
  id: `${ADD_AGENT}/library/${entry.name}`,
  title: entry.name,
  description: entry.newest.description,
  size: 'lg',
  content: (
    <Suspense fallback={<SkeletonRows label={`Loading ${entry.name}`} />}>
      <LibraryEntryView plan={plan} entry={entry} />
    </Suspense>
  ),
})
