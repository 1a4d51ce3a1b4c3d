import { describeCycle, type Owner } from '@baton/spec'
import { Command } from 'cmdk'
import { Bot, Plus, Search } from 'lucide-react'
import { useState } from 'react'
import { useDocument } from '../../document/document-store.ts'
import { addAgentStep } from '../../features/dialogs/add-agent-step.ts'
import { type Step, useFlow } from '../../features/dialogs/flow.ts'
import { StepFooter } from '../../features/dialogs/step-footer.tsx'
import { KindIcon } from '../../features/forms/kind-icon.tsx'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { cn } from '../../ui/cn.ts'
import { controlClasses } from '../../ui/control-classes.ts'
import { agentToolStep, attachingTo } from './agent-tool-step.tsx'
import { type Candidate, findCandidates } from './find-candidates.ts'

export const pickAgentStep = (owner: Owner): Step => ({
  id: 'pick-agent',
  title: 'Use Agent',
  description: `Choose the agent that ${owner.name} will delegate to, or add a new one.`,
  content: <PickAgent owner={owner} />,
})

function PickAgent({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const project = useDocument((document) => document)
  const [search, setSearch] = useState('')
  const { candidates, more } = findCandidates(project, owner, search)

  return (
    <>
      <Command label="Search agents" shouldFilter={false} className="flex min-h-0 flex-col gap-2 px-5 pt-1 pb-4">
        <div className="relative">
          <Search
            aria-hidden
            className="pointer-events-none absolute inset-y-0 start-2.5 my-auto size-3.5 text-muted"
          />
          <Command.Input
            placeholder="Search agents"
            className={cn(controlClasses, 'h-8 ps-8')}
            value={search}
            onValueChange={setSearch}
          />
        </div>
        <Command.List label="Agents" className="max-h-80 overflow-y-auto" hidden={candidates.length === 0}>
          {candidates.map((candidate) => (
            <CandidateRow
              key={candidate.name}
              {...candidate}
              onChoose={() => flow.go(agentToolStep(owner, candidate.name))}
            />
          ))}
        </Command.List>
        <p role="status" className="wrap-anywhere py-3 text-center text-muted empty:hidden">
          {candidates.length === 0 && (search ? `No agent matches "${search}".` : 'This project has no agents yet.')}
          {more > 0 && `${more.toLocaleString('en')} more. Search to find them.`}
        </p>
      </Command>
      <StepFooter>
        <Button variant="primary" onClick={() => flow.go(addAgentStep(attachingTo(owner)))}>
          <Plus aria-hidden />
          Add Agent
        </Button>
      </StepFooter>
    </>
  )
}

const refusalOf = (cycle: string[]) =>
  cycle.length === 2 ? 'An agent cannot delegate to itself.' : describeCycle(cycle)

function CandidateRow({ name, summary, isAttached, cycle, onChoose }: Candidate & { onChoose(): void }) {
  return (
    <Command.Item
      value={name}
      disabled={Boolean(cycle)}
      onSelect={onChoose}
      className="flex cursor-pointer items-center gap-2.5 rounded-lg p-2 aria-disabled:cursor-not-allowed aria-disabled:text-muted aria-selected:bg-hover"
    >
      <KindIcon icon={Bot} tone={cycle ? 'neutral' : 'agent'} />
      <div className="min-w-0 flex-1">
        <div className="truncate font-medium">{name}</div>
        <div dir="auto" className={cn('text-muted text-sm', cycle ? 'wrap-anywhere' : 'truncate')}>
          {cycle ? refusalOf(cycle) : summary}
        </div>
      </div>
      {isAttached && <Badge tone="tool">Already a tool</Badge>}
    </Command.Item>
  )
}
