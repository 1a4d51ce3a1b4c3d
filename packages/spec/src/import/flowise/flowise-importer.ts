import { isRecord } from '../../own.ts'
import { addFlow } from '../flow/add-flow.ts'
import { FlowSet, type NamedFlow } from '../flow/flow-set.ts'
import type { Importer } from '../importer.ts'
import { asRecord, asRecords, asText } from '../loose.ts'
import type { Team } from '../team/team.ts'
import { chatflowSteps } from './chatflow-steps.ts'
import { dataOf, FlowiseGraph, type Inputs } from './flowise-graph.ts'
import { sequentialSteps } from './sequential-steps.ts'
import { v2Steps } from './v2-steps.ts'

interface Saved extends NamedFlow {
  graph: Inputs
}

const isFlowiseNode = ({ data }: Inputs) =>
  isRecord(data) && typeof data.name === 'string' && (isRecord(data.inputs) || Array.isArray(data.inputAnchors))

/** A file holds one flow as the canvas exports it, flows as the API gives them, or a whole workspace. */
function flowsIn(data: unknown): Saved[] {
  const { AgentFlowV2, AgentFlow, ChatFlow, Chatflows } = asRecord(data)
  return [[data], data, AgentFlowV2, AgentFlow, ChatFlow, Chatflows]
    .flatMap(asRecords)
    .map((flow) => ({
      id: asText(flow.id),
      title: asText(flow.name ?? asRecord(flow.chatflow).name),
      description: asText(flow.description),
      graph: flow.nodes ? flow : asRecord(dataOf(flow.flowData)),
    }))
    .filter(({ graph }) => asRecords(graph.nodes).some(isFlowiseNode))
}

function addTrigger(team: Team, { title, graph }: Saved, agent: string): void {
  const start = asRecords(graph.nodes)
    .map(({ data }) => asRecord(asRecord(data).inputs))
    .find((inputs) => inputs.startInputType)
  const type = asText(start?.startInputType)
  if (type === 'formInput')
    team.leaveOut(
      asText(start?.formTitle) || title,
      'A chat takes the place of the form. A single field is now the message, and several are variables.',
    )
  if (type === 'scheduleInput') team.leaveOut(title, 'A chat takes the place of the schedule. Add a Schedule trigger.')
  if (type === 'webhookTrigger') team.trigger('webhook', { kind: 'http', agent })
  else team.trigger('chat', { kind: 'chat', agent })
}

export const flowiseImporter: Importer = {
  format: 'Flowise',
  recognizes: ({ data }) => flowsIn(data).length > 0,
  convert([{ data }], team) {
    const flows: FlowSet<Saved> = new FlowSet(team, flowsIn(data), (flow) => {
      const graph = new FlowiseGraph(flow.graph, team)
      const nodes = graph.nodes.filter(({ type }) => !type.startsWith('stickyNote'))
      team.notes.push(
        ...graph.nodes.map(({ type, inputs }) => (type.startsWith('stickyNote') ? asText(inputs.note) : '')),
      )
      const has = (pattern: RegExp) => nodes.some(({ type }) => pattern.test(type))
      const read = has(/Agentflow$/) ? v2Steps : has(/^seqStart$/) ? sequentialSteps : chatflowSteps
      return addFlow(team, { title: flow.title, ...read({ team, graph, flows }, nodes) })
    })
    flows.addAll((flow, agent) => addTrigger(team, flow, agent))
  },
}
