import type { Toolbox } from '@baton/adapters'
import { type Execution, executeRun, type FileBytes, type ResolveModel, type RunLog, type Tools } from '@baton/engine'
import { channelOf, type KeptStep, keptStepsOf, type Project, type RunEvent, type RunState } from '@baton/spec'
import type { Logger } from 'pino'
import type { Snapshot, SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import type { ValueService } from '../../workspace/values/value-service.ts'
import type { DryRunRule } from '../../workspace/versions/dry-run-rule.ts'
import type { FactService } from '../customers/fact-service.ts'
import { quotingLog } from '../log/quotations.ts'
import { unlessTooLarge } from '../log/read-log.ts'
import type { BusNews, RunBus } from '../log/run-bus.ts'
import type { RunStore } from '../log/run-store.ts'
import { RunLostError } from '../log/run-writer.ts'
import type { Claim } from './claim-run.ts'
import { capOf, type DailyCaps } from './daily-caps.ts'

/** Gives a run other tools than the toolbox's, or those as they are. */
export type ToolsOfRun = (run: Claim, document: Project, tools: Tools) => Promise<Tools> | Tools

/** Connects the engine to the database, for each stored run that this process works on. */
export class RunExecutor {
  constructor(
    private readonly parts: {
      store: RunStore
      bus: RunBus
      snapshots: SnapshotStore
      values: ValueService
      modelsOf(projectId: string): ResolveModel
      dryRunRule: DryRunRule
      caps: DailyCaps
      facts: FactService
      toolbox: Toolbox
      toolsOf: ToolsOfRun
      filesOf(conversationId: string): FileBytes
      log: Logger
    },
  ) {}

  /** Takes the run on until it ends or waits. Rejects with RunLostError if it is cancelled or taken. */
  async execute(run: Claim, runLog: RunLog, signal: AbortSignal): Promise<void> {
    const { id: runId, projectId, version, attempts } = run
    const { log, bus } = this.parts
    log.info({ runId, projectId, version, attempts }, 'Run taken up')
    const { status, error, usage, workMs } = await this.drive(run, runLog, signal).finally(() => bus.forgetText(runId))
    // Only the error's code: its message may quote what a user wrote.
    log.info({ runId, projectId, status, error: error?.code, ...usage, workMs }, `Run ${status}`)
  }

  private async drive(run: Claim, log: RunLog, signal: AbortSignal): Promise<RunState> {
    const { store, bus, snapshots, values, toolbox } = this.parts
    signal.throwIfAborted()
    const stop = new AbortController()
    signal.addEventListener('abort', () => stop.abort(signal.reason))
    let execution: Execution | undefined
    let readSeq = run.lastSeq
    // A decision that goes unheard here is found when the run would wait, and a cancel at the job's next heartbeat.
    const hear = (news: BusNews) => {
      if (news.type === 'run.cancelled') stop.abort(new RunLostError())
      if (news.type === 'approval.decided') execution?.deliver(news)
      if (news.type === 'stored-elsewhere') catchUp().catch(() => {})
    }
    const catchUp = async () => {
      const events = await store.outline(run.id, readSeq)
      readSeq = Math.max(readSeq, events.at(-1)?.seq ?? 0)
      events.forEach(hear)
    }

    const unsubscribe = bus.subscribe(run.id, hear)
    try {
      const snapshot = await values.filled(await snapshots.get(run.projectId, run.snapshotHash))
      const { document } = snapshot
      const events = run.events ?? (await store.events(run.id))
      const tools = toolbox.toolsFor({ project: document, projectId: run.projectId, draft: run.version === null })
      execution = executeRun({
        id: run.id,
        conversationId: run.conversationId,
        project: document,
        events,
        log: quotingLog(log, document, events),
        memory: store.memory(run.conversationId),
        openFacts: this.parts.facts.forRun(run, events[0]),
        files: this.parts.filesOf(run.conversationId),
        resolveModel: await this.modelsFor(run, snapshot, events),
        tools: await this.parts.toolsOf(run, document, tools),
        earlierSteps: await this.earlierSteps(events),
        signal: stop.signal,
        onDelta: (delta) => bus.stream(run.id, delta),
      })
      return await execution.done
    } finally {
      unsubscribe()
    }
  }

  /** A run that has been deleted has no steps. A fork and a retry are there to make steps again, so they take none. */
  private async earlierSteps(events: RunEvent[]): Promise<KeptStep[][] | undefined> {
    const reuses = events[0]?.type === 'run.created' && events[0].reuses
    if (!reuses || events.some(({ type }) => type === 'run.forked' || type === 'run.retried')) return undefined
    const steps: KeptStep[][] = []
    for (const id of reuses) steps.push(keptStepsOf((await this.parts.store.events(id).catch(unlessTooLarge)) ?? []))
    return steps
  }

  private async modelsFor({ channel, version }: Claim, snapshot: Snapshot, [first]: RunEvent[]): Promise<ResolveModel> {
    const { modelsOf, dryRunRule, caps } = this.parts
    const resolveModel = modelsOf(snapshot.projectId)
    if (version === null) return resolveModel
    if (first?.type !== 'run.created') throw new Error("The run's log does not begin with run.created.")
    const allowed = dryRunRule.guard(resolveModel, { ...snapshot, version }, first.agent)
    const capped = Object.values(snapshot.document.triggers ?? {}).filter((trigger) => capOf(trigger) !== undefined)
    const trigger = capped.find((candidate) => channelOf(candidate) === channel)
    return trigger ? caps.guard(allowed, snapshot.projectId, trigger) : allowed
  }
}
