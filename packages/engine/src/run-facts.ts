import { isDeepStrictEqual } from 'node:util'
import {
  BatonError,
  type FactChange,
  factsInConversation,
  type Project,
  type RunState,
  type ToolWrites,
} from '@baton/spec'
import { maskInput } from './guardrails/guard-input.ts'
import type { Journal } from './journal.ts'
import type { OpenFacts } from './ports.ts'

/** What one run knows of its customer. Without a store, the facts last for the conversation. */
export class RunFacts {
  private opened: ReturnType<OpenFacts> | undefined
  private recalled: Promise<void> | undefined

  constructor(
    private readonly project: Project,
    private readonly state: RunState,
    private readonly journal: Journal,
    private readonly open: OpenFacts | undefined,
  ) {}

  /** Puts the facts into the log, unless they are there. It reads them once each time that the run is taken up. */
  recall(): Promise<void> {
    this.recalled ??= this.read()
    return this.recalled
  }

  shown(): string[] {
    return this.state.remembered?.facts ?? []
  }

  async change(plan: (facts: string[]) => FactChange): Promise<ToolWrites> {
    const store = await this.store()
    if (!store) return { facts: plan(factsInConversation(this.state)) }
    if ('withheld' in store) throw new BatonError('not-available', store.withheld)
    await this.journal.stored()
    await store.change(plan)
    return {}
  }

  private store() {
    this.opened ??= this.open?.()
    return this.opened
  }

  private async read(): Promise<void> {
    const store = await this.store()
    const { facts: logged = [], withheld: wasWithheld } = this.state.remembered ?? {}
    const withheld = store ? ('withheld' in store ? store.withheld : undefined) : wasWithheld
    const kept = store ? ('read' in store ? await store.read() : []) : factsInConversation(this.state)
    // They may be older than a guardrail.
    const facts = await maskInput(this.project, kept)
    if (withheld === wasWithheld && isDeepStrictEqual(facts, logged)) return
    // A run that has timed out or was stopped meanwhile records nothing more.
    if (this.state.open.size > 0) this.journal.record('run.remembered', null, { facts, withheld })
  }
}
