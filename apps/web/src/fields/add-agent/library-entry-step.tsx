import { lazyRouteComponent } from '@tanstack/react-router'
import { Suspense } from 'react'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import type { LibraryEntry } from '../library/library-queries.ts'
import type { Step } from '../steps/flow.ts'
import { ADD_AGENT, type AgentPlan } from './use-add-agent.tsx'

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
