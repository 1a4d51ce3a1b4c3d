import { type Charge, COPILOT_CHANNEL, setupsOf, type TestCase } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { namesOf } from '../insights/tally-tokens.ts'

const RECENT_RUNS = 50
/** For a team that has not run yet: an orchestrator, a specialist, and the orchestrator again. */
const CALLS_PER_RUN = 3
const SIMULATED_TURNS = 3

function callsOfCase(test: TestCase, callsPerRun: number): number {
  const judged = setupsOf(test).filter(([, { expect }]) => expect?.judge).length
  return (test.turns?.length ?? 0) * callsPerRun + judged + (test.goal ? SIMULATED_TURNS * (callsPerRun + 1) : 0)
}

/** About how many model calls a case takes, by the project's recent runs. `sample` has each of their calls. */
export async function estimateCalls(db: Db, projectId: string, tests: TestCase[]) {
  const runs = await db.run.findMany({
    where: { projectId, status: 'completed', conversation: { channel: { not: COPILOT_CHANNEL } } },
    orderBy: { position: 'desc' },
    take: RECENT_RUNS,
    select: { id: true },
  })
  const rows = await db.agentTally.findMany({
    where: { runId: { in: runs.map(({ id }) => id) }, responses: { gt: 0 } },
  })
  const sample = rows.flatMap(({ inputTokens, outputTokens, cachedTokens, responses, ...names }): Charge[] => {
    const usage = {
      inputTokens: inputTokens / responses,
      outputTokens: outputTokens / responses,
      cachedTokens: cachedTokens / responses,
    }
    return Array(responses).fill({ ...namesOf(names), usage })
  })
  const callsPerRun = sample.length / new Set(rows.map(({ runId }) => runId)).size || CALLS_PER_RUN
  const calls = tests.reduce((sum, test) => sum + callsOfCase(test, callsPerRun), 0)
  return { callsPerCase: calls / tests.length || callsPerRun, sample }
}
