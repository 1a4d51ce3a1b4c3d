import { Agent, OpenAIProvider, Runner, tool } from '@openai/agents'
import * as z from 'zod'
import { example, examplePath } from '../../apps/server/src/testing/api-client.ts'
import type * as Sdk from '../../packages/sdk/src/index.ts'
import { systemOf } from '../bare-support-desk.ts'
import type { Measure } from '../rig.ts'
import { against, inTurns, ms, timed } from '../timing.ts'

/** The support desk in `@openai/agents`, with the same prompts, every call streamed, and its tracing off. */
function openAiSupportDesk(baseURL: string): (question: string) => Promise<unknown> {
  const project = example('support-desk')
  const modelProvider = new OpenAIProvider({ baseURL, apiKey: 'none', useResponses: false })
  const runner = new Runner({ modelProvider, tracingDisabled: true })
  const define = (name: string, tools: Agent['tools'] = []) =>
    new Agent({ name, model: 'scripted', instructions: systemOf(project, name), tools })

  async function ask(agent: Agent, message: string) {
    const result = await runner.run(agent, message, { stream: true })
    await result.completed
    return result.finalOutput
  }

  const delegations = ['returnsPolicyAgent', 'shippingInfoAgent'].map((name) => {
    const specialist = define(name)
    const parameters = z.object({ task: z.string() })
    return tool({ name: `${name}Tool`, description: name, parameters, execute: ({ task }) => ask(specialist, task) })
  })
  const orchestrator = define('supportOrchestrator', delegations)
  return (question) => ask(orchestrator, question)
}

export const sdk: Measure = async (rig) => {
  const model = await rig.model()
  const { loadProject }: typeof Sdk = await import(new URL('../../dist/server/sdk.js', import.meta.url).href)
  Object.assign(process.env, { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'none', BATON_MODEL: 'scripted' })
  const team = await loadProject(examplePath('support-desk'))
  const { floor, baton, agents } = await inTurns(
    {
      floor: timed(model.floor),
      baton: timed(model.checked(async (question) => (await team.run(question)).output)),
      agents: timed(model.checked(openAiSupportDesk(model.url))),
    },
    { warmUp: 100, rounds: 300 },
  )
  return [
    {
      measure: 'The SDK in process, against `@openai/agents`',
      figure: `${against(baton, agents)} (floor ${ms(floor)})`,
      target: 'under 1×',
      isMet: baton < agents,
    },
  ]
}
