import type { AgentSpan, Turn } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { trpc } from '../../../base/api/trpc.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { Spinner } from '../../../base/ui/spinner.tsx'

interface RecalledTurnsProps {
  runId: string
  agent: AgentSpan
  children: (turns: Turn[]) => ReactNode
}

/** Fetches the memory that an agent started from. The log holds only its range. */
export function RecalledTurns({ runId, agent, children }: RecalledTurnsProps) {
  const hasTurns = Boolean(agent.memory?.to)
  const { data, error, refetch } = useQuery(
    trpc.runs.recalledTurns.queryOptions({ runId, spanId: agent.id }, { enabled: hasTurns, staleTime: Infinity }),
  )
  if (!hasTurns) return children([])
  if (data) {
    return (
      <>
        {data.some((turn) => turn.length === 0) && (
          <Callout>The turns that the agent recalled have been deleted since, so they are missing below.</Callout>
        )}
        {children(data)}
      </>
    )
  }
  if (!error) return <Spinner label="Loading the agent's memory" className="text-muted" />
  return (
    <Callout tone="danger">
      The agent's memory could not be read. {errorMessage(error)}{' '}
      <Button variant="link" size="sm" onClick={() => refetch()}>
        Try again
      </Button>
    </Callout>
  )
}
