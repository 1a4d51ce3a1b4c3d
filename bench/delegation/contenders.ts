import { Agent, OpenAIProvider, Runner, tool } from '@openai/agents'
import { createModelResolver, createOutboundClient, type Provider } from '../../packages/adapters/src/index.ts'
import { InMemoryConversation, type Tools } from '../../packages/engine/src/index.ts'
import {
  apiOf,
  type ModelChoice,
  type PlainAgent,
  type Project,
  resolveAgent,
  textOf,
  toolKind,
} from '../../packages/spec/src/index.ts'
import { systemOf } from '../bare-support-desk.ts'

export interface Question {
  project: Project
  agent: string
  message: string
}

/** The tools that ran, and all the text that a customer would have been shown. */
export type Contender = (question: Question) => Promise<{ called: string[]; said: string }>

export interface Setup {
  provider: Provider
  reasoning: ModelChoice['reasoning']
  toolChoice: 'auto' | 'required'
}

/** The choice is what is measured, so no specialist runs. */
const RESULT = 'Done: this part is settled. Tell the user so.'
const MAX_TURNS = 4

/** An answer that is cut off still shows which tools were called. Reasoning needs more room. */
const maxTokensFor = ({ reasoning }: Setup) => (reasoning === 'none' ? 256 : 4_096)

export const outbound = createOutboundClient()

export function baton(setup: Setup): Contender {
  const { provider, reasoning, toolChoice } = setup
  const resolveModel = createModelResolver({ providers: async () => [provider], outbound })
  const model = { temperature: 0, maxTokens: maxTokensFor(setup), reasoning }
  return async ({ project: template, agent, message }) => {
    const project = structuredClone(template)
    const entry = Object.assign(project.agents?.[agent] as PlainAgent, { model, toolChoice, maxIterations: MAX_TURNS })
    for (const settings of Object.values(entry.tools ?? {}))
      Object.assign(settings, { approval: false, resultType: undefined })
    const called: string[] = []
    const tools: Tools = {
      readFile: async () => ({ fault: 'The bench has no files.' }),
      readRows: async () => ({ fault: 'The bench has no files.' }),
      members: async () => ({ members: [] }),
      async call(settings) {
        called.push(Object.keys(entry.tools ?? {}).find((name) => entry.tools?.[name] === settings) ?? '')
        return { status: 'completed', output: RESULT }
      },
    }
    let said = ''
    const run = await new InMemoryConversation({
      project,
      resolveModel,
      tools,
      onDelta({ type, text }) {
        if (type === 'model.delta') said += text
      },
    }).createRun({ agent, message })
    const { error } = await run.advance()
    const last = [...run.state.spans.values()].findLast((span) => span.kind === 'model')
    if (last?.error) throw new Error(error?.message)
    return { called, said: said + textOf(last?.message) }
  }
}

/** With the system message, the tools' names, their descriptions and their parameters that Baton sends. */
export function openAiAgents(setup: Setup): Contender {
  const { provider, reasoning, toolChoice } = setup
  const { baseUrl: baseURL, apiKey = 'none', model } = provider
  const modelProvider = new OpenAIProvider({ baseURL, apiKey, useResponses: apiOf(provider) === 'responses' })
  const runner = new Runner({ modelProvider, tracingDisabled: true })
  const modelSettings = {
    temperature: 0,
    maxTokens: maxTokensFor(setup),
    toolChoice,
    reasoning: reasoning && { effort: reasoning },
  }
  return async ({ project, agent, message }) => {
    const called: string[] = []
    const tools = Object.entries(resolveAgent(project, agent)?.tools ?? {}).map(([name, settings]) =>
      tool({
        name,
        description: settings.description ?? '',
        parameters: toolKind(settings).parameters(settings, project) as never,
        strict: false,
        execute() {
          called.push(name)
          return RESULT
        },
      }),
    )
    const instructions = systemOf(project, agent)
    const said = await runner
      .run(new Agent({ name: agent, model, instructions, tools, modelSettings }), message, { maxTurns: MAX_TURNS })
      .then(({ finalOutput }) => finalOutput ?? '')
      .catch((error: Error) => (/MaxTurns|ModelBehavior/.test(error.name) ? '' : Promise.reject(error)))
    return { called, said }
  }
}
