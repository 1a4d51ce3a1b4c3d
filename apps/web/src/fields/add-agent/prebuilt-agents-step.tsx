import { cycleIfAttached, describeCycle, type Owner, ownerTitle, type Project } from '@baton/spec'
import { lazyRouteComponent } from '@tanstack/react-router'
import { Blocks, Library } from 'lucide-react'
import { Suspense, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { DialogBody } from '../../base/ui/dialog.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { Input } from '../../base/ui/input.tsx'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { Choice, ChoiceList } from '../form/choice-list.tsx'
import { type LibraryEntry, useLibrary } from '../library/library-queries.ts'
import { type Step, useFlow } from '../steps/flow.ts'
import { StepFooter } from '../steps/step-footer.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import { createDefinitionStep } from './create-definition-step.tsx'
import { ADD_AGENT, type AgentPlan } from './use-add-agent.tsx'

const SCOPES = [
  { value: 'all', label: 'All' },
  { value: 'project', label: 'Project' },
  { value: 'organization', label: 'Organization' },
] as const

export const prebuiltAgentsStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/prebuilt`,
  title: 'Pre-built Agents',
  description: 'Make an agent from a definition in this project or in the library.',
  content: <PrebuiltAgents plan={plan} />,
})

/** Why `caller` could not call a new instance of the definition, if it could not. */
function refusalOf(project: Project, caller: Owner, definition: string): string | undefined {
  const name = `a new ${definition}`
  const agents: Project['agents'] = { ...project.agents, [name]: { kind: 'instance', definition } }
  const cycle = cycleIfAttached({ ...project, agents }, caller, name)
  return cycle && describeCycle(cycle)
}

const LibraryEntryView = lazyRouteComponent(() => import('./library-entry-view.tsx'), 'LibraryEntryView')

const libraryEntryStep = (plan: AgentPlan, entry: LibraryEntry): Step => ({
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

function PrebuiltAgents({ plan }: { plan: AgentPlan }) {
  const flow = useFlow()
  const { project } = flow
  const library = useLibrary()
  const [scope, setScope] = useState<(typeof SCOPES)[number]['value']>('all')
  const [search, setSearch] = useState('')

  const definitions = Object.entries(scope === 'organization' ? {} : (project.definitions ?? {})).filter(
    ([name, { role = '', description = '' }]) => matchesQuery(`${name} ${role} ${description}`, search),
  )
  // Under All, the project's copy of the newest version stands for its entry.
  const entries = (scope === 'project' ? [] : (library.data ?? [])).filter(
    ({ name, newest: { version, description = '' } }) =>
      matchesQuery(`${name} ${description}`, search) &&
      !definitions.some(([, { source }]) => source?.name === name && source.version === version),
  )
  const isLoading = scope !== 'project' && library.isLoading
  const error = scope !== 'project' && library.error

  const empty = search.trim() ? (
    <EmptyState title={`Nothing matches "${search}"`} />
  ) : scope === 'organization' ? (
    <EmptyState
      icon={<Library />}
      title="The library is empty"
      description="Select a definition in any project and choose Publish to Library."
    />
  ) : (
    <EmptyState
      icon={<Blocks />}
      title="No definitions yet"
      description="Write one, and it is listed here to make agents from."
      action={<Button onClick={() => flow.go(createDefinitionStep(plan))}>Create Agent Definition</Button>}
    />
  )

  return (
    <>
      <div className="flex items-center gap-2 px-5 pt-1 pb-2">
        <Input
          aria-label="Search pre-built agents"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <SegmentedControl label="Show" options={SCOPES} value={scope} onChange={setScope} />
      </div>
      <DialogBody>
        <ChoiceList>
          {definitions.map(([name, { description, source }]) => (
            <Choice
              key={name}
              icon={Blocks}
              tone="agent"
              label={ownerTitle(project, { section: 'definitions', name })}
              identifier={name}
              description={description}
              badge={<Badge>Project{source && ` · v${source.version}`}</Badge>}
              refusal={plan.caller && refusalOf(project, plan.caller, name)}
              onChoose={() => flow.go(configureAgentStep(plan, name))}
            />
          ))}
          {entries.map((entry) => (
            <Choice
              key={`library/${entry.name}`}
              icon={Library}
              tone="agent"
              label={entry.name}
              description={entry.newest.description}
              badge={<Badge tone="accent">Organization · v{entry.newest.version}</Badge>}
              onChoose={() => flow.go(libraryEntryStep(plan, entry))}
            />
          ))}
        </ChoiceList>
        {isLoading && <SkeletonRows label="Loading the library" />}
        {error && <Callout tone="danger">The library could not be loaded. {errorMessage(error)}</Callout>}
        {definitions.length + entries.length === 0 && !isLoading && !error && empty}
      </DialogBody>
      <StepFooter />
    </>
  )
}
