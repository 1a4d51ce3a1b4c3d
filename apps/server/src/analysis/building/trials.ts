import { completeRun, planAttempts, runTests } from '@baton/engine'
import {
  type Attempt,
  BatonError,
  COMPARE_CHANNEL,
  COPILOT_CHANNEL,
  modelCallsOf,
  type Project,
  ROOT_SPAN_ID,
  type RunState,
  spanOfKind,
  TRIAL_CHANNEL,
} from '@baton/spec'
import { digestRun } from '@baton/spec/building'
import { assertOfTeam, isId } from '../../runtime/log/run-store.ts'
import { placeIn, storedRun, storedTestHost } from '../tests/stored-test-host.ts'
import type { Bench, TestOutcome } from './bench.ts'

const FAILURES_TOLD = 10

/** The run that a call means. One of another project is not found, as if there were none. */
async function findRun({ parts, projectId, runId }: Bench, named: string | undefined): Promise<string> {
  const id = named || runId
  if (id) {
    if (!isId(id) || (await parts.db.run.count({ where: { id, projectId } })) === 0) {
      throw new BatonError(
        'run-not-found',
        `There is no run with the id "${id}". Give one that a tool has returned, or leave "run" out.`,
      )
    }
    assertOfTeam(await parts.runs.head(id))
    return id
  }
  const latest = await parts.db.run.findFirst({
    where: {
      projectId,
      kind: 'agent',
      conversation: { channel: { notIn: [COMPARE_CHANNEL, COPILOT_CHANNEL, TRIAL_CHANNEL] } },
    },
    orderBy: { position: 'desc' },
    select: { id: true },
  })
  if (latest) return latest.id
  throw new BatonError(
    'run-not-found',
    'Give "run", the id that run_message or run_tests has returned. Nobody else has run this project yet.',
  )
}

/** Nothing that needs approval really runs in a trial, so each is approved. */
const finish = ({ parts }: Bench, runId: string, signal: AbortSignal): Promise<RunState> =>
  completeRun(storedRun(parts, runId), () => ({ decision: 'approve', by: 'trial' }), signal)

async function snapshotOf(bench: Bench) {
  const document: Project = await bench.read()
  return bench.parts.snapshots.of(bench.projectId, document)
}

export async function readTrace(bench: Bench, request: { run?: string; step?: string }) {
  const run = await findRun(bench, request.run)
  return { run, ...digestRun((await bench.parts.runs.foldWhole(run)).state, request.step || undefined) }
}

export async function tryMessage(
  bench: Bench,
  { message, agent }: { message: string; agent?: string },
  signal: AbortSignal,
) {
  const snapshot = await snapshotOf(bench)
  const { key: conversationId, ...placement } = placeIn(bench.batch)
  const run = await bench.parts.starter.start(snapshot, {
    message,
    agent: agent || undefined,
    conversationId,
    ...placement,
  })
  const state = await finish(bench, run, signal)
  await bench.note?.(snapshot.document, { runId: run })
  return { run, ...digestRun(state) }
}

/** From the top agent's first model call on, every description and instruction takes effect. */
function firstChoice(state: RunState): string {
  const top = spanOfKind(state, 'agent', ROOT_SPAN_ID)
  return (top && modelCallsOf(state, top)[0]?.id) ?? ROOT_SPAN_ID
}

export async function tryFork(bench: Bench, request: { run?: string; step?: string }, signal: AbortSignal) {
  const { runs, forks } = bench.parts
  const forkOf = await findRun(bench, request.run)
  const spanId = request.step || firstChoice((await runs.fold(forkOf)).state)
  const snapshot = await snapshotOf(bench)
  const run = await forks.fork(forkOf, { spanId }, { snapshot, placement: placeIn(bench.batch) })
  const state = await finish(bench, run, signal)
  await bench.note?.(snapshot.document, { runId: run, forkOf })
  return { run, ...digestRun(state) }
}

function describeFailure(test: string, { turns }: Attempt) {
  const failures = turns.flatMap(({ message, reply, runId, checks }) =>
    checks.flatMap(({ outcome, expected, actual }) =>
      outcome === 'failed' ? { run: runId, message, reply, expected, actual } : [],
    ),
  )
  return { test, ...failures[0] }
}

/** Their results stay out of the project's history of tests: with tools that did not run, they must not open Publish. */
export async function tryTests(bench: Bench, { names }: { names?: string[] }, signal: AbortSignal) {
  const snapshot = await snapshotOf(bench)
  const { document } = snapshot
  if (!names?.length && Object.keys(document.tests ?? {}).length === 0)
    return { passed: 0, failed: 0, note: 'There are no tests. Add one under tests.' }
  const plan = planAttempts(document, { names: names?.length ? names : undefined, repeat: 1 })
  const attempts = new Map<string, Attempt>()
  const host = storedTestHost(bench.parts, snapshot, bench.batch)
  await runTests(host, plan, { signal, report: ({ name }, attempt) => attempts.set(name, attempt) })
  signal.throwIfAborted()
  const ended = plan.map(({ name }) => ({ name, attempt: attempts.get(name) as Attempt }))
  const tests = ended.map(
    ({ name, attempt: { outcome, turns } }): TestOutcome => ({ name, outcome, runId: turns.at(-1)?.runId }),
  )
  await bench.note?.(document, { tests })
  const count = (wanted: TestOutcome['outcome']) => tests.filter(({ outcome }) => outcome === wanted).length
  const failed = ended.filter(({ attempt }) => attempt.outcome === 'failed').slice(0, FAILURES_TOLD)
  return {
    passed: count('passed'),
    failed: count('failed'),
    notJudged: count('not-judged') || undefined,
    failures: failed.length > 0 ? failed.map(({ name, attempt }) => describeFailure(name, attempt)) : undefined,
  }
}
