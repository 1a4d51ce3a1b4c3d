import { BatonError } from '@baton/spec'
import { compileTeam } from './compile-team.ts'
import type { Program } from './program.ts'
import { ProgramRunner } from './program-runner.ts'
import { readConfig } from './read-config.ts'
import { type Member, teamOf } from './team.ts'
import type { Agent, AgentConfig } from './types.ts'

/** An agent that is written in code. It compiles its team at the first run, and again only after a change. */
export class CodeAgent<Output> extends ProgramRunner<Output> implements Agent<Output> {
  readonly #config: AgentConfig
  readonly #member: Member
  #subAgents: Agent[] = []
  #compiled: { program: Program; links: [Member, Member['subAgents']][] } | undefined

  constructor(config: AgentConfig) {
    const part = readConfig(config)
    super(config.name, () => this.#program())
    const targets = [...part.tools].flatMap(([key, { target }]) =>
      target === undefined || typeof target === 'string' ? [] : this.#memberOf(target, `The agent of the tool ${key}`),
    )
    this.#config = { ...config }
    this.#member = { name: config.name, part, targets, subAgents: [] }
    this.setSubAgents(config.subAgents ?? [])
  }

  addSubAgent(subAgent: Agent): this {
    return this.setSubAgents([...this.#subAgents, subAgent])
  }

  setSubAgents(subAgents: readonly Agent[]): this {
    if (!Array.isArray(subAgents)) {
      throw new BatonError('invalid-agent', `The sub-agents of "${this.name}" must be a list. Write [first, second].`)
    }
    const distinct = [...new Set<Agent>(subAgents)]
    const members = distinct.map((subAgent) => this.#memberOf(subAgent, 'A sub-agent'))
    teamOf(this.#member, members)
    this.#subAgents = distinct
    this.#member.subAgents = members
    return this
  }

  hasSubAgent(name: string): boolean {
    return this.getSubAgent(name) !== undefined
  }

  getSubAgent(name: string): Agent | undefined {
    return this.#subAgents.find((subAgent) => subAgent.name === name)
  }

  getSubAgents(): Agent[] {
    return [...this.#subAgents]
  }

  getConfig() {
    const subAgents = this.#subAgents.map(({ name }) => name)
    return { ...this.#config, subAgentCount: subAgents.length, subAgents }
  }

  #memberOf(given: unknown, subject: string): Member {
    if (given instanceof CodeAgent) return given.#member
    throw new BatonError('invalid-agent', `${subject} of "${this.name}" is not an agent. Make it with agent({ name }).`)
  }

  #program(): Program {
    if (this.#compiled?.links.every(([member, subAgents]) => member.subAgents === subAgents))
      return this.#compiled.program
    const members = [...teamOf(this.#member).keys()] as [Member, ...Member[]]
    this.#compiled = { program: compileTeam(members), links: members.map((member) => [member, member.subAgents]) }
    return this.#compiled.program
  }
}
