import type { BeforeStep, MemorySettings, Stage } from '../../document/agent.ts'
import { FORMAT } from '../../document/format.ts'
import { writeJson } from '../../json/json.ts'
import type { Tool } from '../../tools/index.ts'
import { withoutInputs } from '../../tools/inputs.ts'
import { toolKind } from '../../tools/tool-kinds.ts'
import { asList } from '../loose.ts'
import type { Team } from '../team/team.ts'
import { boundArguments } from './bindings.ts'
import type { PlannedCall, PlannedStage } from './planned-stage.ts'
import type { CallStep, Persona } from './step.ts'

const keeping = (variable: string, expression: string): Tool => ({
  kind: 'variables',
  variables: [variable],
  inputs: { [variable]: expression },
  hidden: true,
})

/** Whether one agent does the same as a sequence of these stages. */
const aloneOf = ([stage, ...others]: PlannedStage[]): PlannedStage | undefined =>
  others.length === 0 && !stage?.task && !stage?.forEach && !stage?.readsSequence ? stage : undefined

/** Whoever takes over uses the memory of the agent that handed off. */
const memoryOf = ({ persona, ways = [] }: PlannedStage): MemorySettings | undefined =>
  persona.settings.memory ??
  ways
    .flatMap(({ stages }) => aloneOf(stages) ?? [])
    .map(memoryOf)
    .find(Boolean)

/** Adds planned stages to the team. What is the same on several ways is added once. */
export class StageWriter {
  readonly #names = new Map<string, string>()
  readonly #written = new Set<Persona>()

  constructor(readonly team: Team) {}

  #once(key: unknown[], add: () => string): string {
    const name = this.#names.get(writeJson(key)) ?? add()
    this.#names.set(writeJson(key), name)
    return name
  }

  /** The agent or sequence that runs the stages. */
  write(title: string, planned: PlannedStage[], description?: string): string {
    const alone = aloneOf(planned)
    return alone ? this.agent(alone) : this.#sequence(title, planned, description)
  }

  #sequence(title: string, planned: PlannedStage[], description?: string): string {
    const stages = planned.map(
      (stage): Stage => ({ agent: this.agent(stage), forEach: stage.forEach, task: stage.task }),
    )
    return this.#once([stages], () => this.team.sequence(title, stages, description))
  }

  agent(stage: PlannedStage): string {
    const { team } = this
    const { persona, instructions, calls, keeps, asksModel } = stage
    if (stage.stages) return this.write(persona.title, stage.stages)
    const delegates = stage.delegates.map(({ stage, ...tool }) => ({ ...tool, to: this.agent(stage) }))
    const ways = (stage.ways ?? []).map(({ stages, ...way }) => {
      const title = `${stages[0]?.persona.title} steps`
      // An agent that takes over answers in the type of the one before. As a stage, it keeps its own.
      return {
        ...way,
        to: stages[0]?.persona.settings.responseType ? this.#sequence(title, stages) : this.write(title, stages),
      }
    })
    const callKeys = calls.map(({ step, ...call }) => [step.id, call])

    return this.#once([persona.id, instructions, keeps, callKeys, delegates, ways], () => {
      const name = team.agent({
        ...persona.settings,
        title: persona.title,
        instructions,
        memory: memoryOf(stage),
        toolChoice: asksModel ? 'required' : persona.settings.toolChoice,
      })
      if (this.#written.has(persona) && persona.equip) {
        team.leaveOut(
          persona.title,
          'This agent has a copy, since it stands at places that give it different values. Edit both.',
        )
      }
      this.#written.add(persona)
      persona.equip?.(name)
      for (const { to, ...tool } of delegates) team.delegate(name, to, tool)

      const before: BeforeStep[] = []
      if (keeps && calls[0]?.step.kind !== 'approval') {
        before.push({ tool: team.tool(name, `keep ${keeps}`, keeping(keeps, 'previous')) })
      }
      before.push(...calls.flatMap((call) => this.#call(name, call)))
      for (const { to, description, when } of ways) {
        const tool = team.tool(name, `to ${to}`, {
          kind: 'handoff',
          agent: to,
          description,
          hidden: !asksModel || undefined,
        })
        if (!asksModel) before.push({ when, tool })
      }
      if (before.length > 0) team.edit(name).before = before
      return name
    })
  }

  #call(agent: string, call: PlannedCall): BeforeStep[] {
    const { step, inputs } = call
    if (step.kind === 'call') return this.#bind(agent, step, call)
    const [variable = '', expression = ''] = inputs[0] ?? []
    const tool = { ...keeping(variable, expression), description: step.question, approval: true }
    return [{ tool: this.team.tool(agent, step.title, tool) }]
  }

  #bind(agent: string, step: CallStep, { inputs, bound, variable }: PlannedCall): BeforeStep[] {
    const { team } = this
    const name = step.add(agent)
    const tool = team.edit(agent).tools?.[name]
    if (!tool) return []
    const parameters = toolKind(tool).parameters(tool, { format: FORMAT, name, ...team.sections })
    const found = boundArguments(parameters).map(([argument, index]) => [argument, bound[index]])
    const all = { ...tool.inputs, ...Object.fromEntries([...inputs, ...found]) }
    if (Object.keys(all).length > 0) tool.inputs = all
    const [member] = tool.kind === 'mcp' ? Object.values(tool.include ?? {}) : []
    if (variable) (member ?? tool).set = { [variable]: '{"result": result}' }
    if (member || (tool.kind !== 'mcp' && asList(withoutInputs(parameters, all).required).length === 0)) {
      tool.hidden = true
      return [{ tool: name }]
    }
    team.edit(agent).toolChoice = 'required'
    team.leaveOut(
      step.title,
      'The flow made this call itself. Not all of its arguments could be bound, so a model now writes it.',
    )
    return []
  }
}
