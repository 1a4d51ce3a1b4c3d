import type { Team } from '../team/team.ts'

export interface NamedFlow {
  id: string
  title: string
  description: string
}

/** The flows of one export. One may call another, so each is added when it is first needed. */
export class FlowSet<F extends NamedFlow> {
  readonly flows: F[]
  readonly #entries = new Map<F, string | undefined>()
  #depth = 0

  /** A flow without a title takes the team's, and a flow that is alone gives the team its own. */
  constructor(
    readonly team: Team,
    flows: F[],
    readonly add: (flow: F) => string | undefined,
  ) {
    this.flows = flows.map((flow) => ({ ...flow, title: flow.title || team.title }))
    const [only, second] = this.flows
    if (only && !second) Object.assign(team, { title: only.title, description: only.description })
  }

  /** The agent or sequence that starts a flow. Undefined if it has none, or if it calls itself. */
  entryOf(flow: F | undefined): string | undefined {
    if (!flow || this.#depth > 20) return undefined
    if (!this.#entries.has(flow)) {
      this.#entries.set(flow, undefined)
      this.#depth++
      this.#entries.set(flow, this.add(flow))
      this.#depth--
    }
    return this.#entries.get(flow)
  }

  /** The entry of the flow that a node calls by its id or title. It is reported if there is none. */
  called(where: string, ...names: string[]): string | undefined {
    const entry = this.entryOf(
      this.flows.find(({ id, title }) => names.some((name) => name && [id, title].includes(name))),
    )
    if (!entry) {
      this.team.leaveOut(
        where,
        'This calls another flow, which is not in the file or has no agent. Import an export that holds both, or copy that flow in and delegate to it.',
      )
    }
    return entry
  }

  /** Adds them all, and has `start` give each its trigger. */
  addAll(start: (flow: F, agent: string) => void): void {
    for (const flow of this.flows) {
      const agent = this.entryOf(flow)
      if (agent) start(flow, agent)
      else this.team.leaveOut(flow.title, 'This flow has no agent and calls no language model, so it was left out.')
    }
  }
}
