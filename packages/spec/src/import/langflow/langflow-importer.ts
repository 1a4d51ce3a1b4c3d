import { isRecord } from '../../own.ts'
import { addFlow } from '../flow/add-flow.ts'
import { FlowSet, type NamedFlow } from '../flow/flow-set.ts'
import type { Importer } from '../importer.ts'
import { asRecord, asRecords, asText } from '../loose.ts'
import { LangflowGraph } from './langflow-graph.ts'
import { langflowSteps } from './langflow-steps.ts'

interface Saved extends NamedFlow {
  graph: Record<string, unknown>
}

const isComponent = ({ data }: Record<string, unknown>) => isRecord(asRecord(asRecord(data).node).template)

/** A file holds one flow, a list of them, or a project with its `flows`. */
const flowsIn = (data: unknown): Saved[] =>
  [[data], data, asRecord(data).flows]
    .flatMap(asRecords)
    .map((flow) => ({
      id: asText(flow.id),
      title: asText(flow.name),
      description: asText(flow.description),
      graph: flow.nodes ? flow : asRecord(flow.data),
    }))
    .filter(({ graph }) => asRecords(graph.nodes).some(isComponent))

export const langflowImporter: Importer = {
  format: 'Langflow',
  recognizes: ({ data }) => flowsIn(data).length > 0,
  convert([{ data }], team) {
    const flows: FlowSet<Saved> = new FlowSet(team, flowsIn(data), (flow) => {
      const graph = new LangflowGraph(flow.graph, team)
      const all = [...graph.components.values()]
      team.notes.push(...all.map(({ type, definition }) => (type === 'note' ? asText(definition.description) : '')))
      const components = all.filter(({ type }) => type !== 'note')
      return addFlow(team, { title: flow.title, ...langflowSteps({ team, graph, flows }, components) })
    })
    flows.addAll((_, agent) => team.trigger('chat', { kind: 'chat', agent }))
  },
}
