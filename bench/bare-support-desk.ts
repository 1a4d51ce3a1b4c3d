import OpenAI from 'openai'
import type { ChatCompletionMessageParam, ChatCompletionTool } from 'openai/resources'
import { systemMessage } from '../packages/engine/src/prompt.ts'
import { fillPlaceholders, type Project, resolveAgent, TASK_PARAMETERS } from '../packages/spec/src/index.ts'

/** The floor: the support desk's four streamed calls, with Baton's prompts, made with the `openai` SDK and nothing else. */
export function bareSupportDesk(project: Project, baseURL: string): (message: string) => Promise<string> {
  const openai = new OpenAI({ baseURL, apiKey: 'none' })

  function caller(name: string) {
    const agent = resolveAgent(project, name)
    if (!agent) throw new Error(`The support desk has no ${name}.`)
    const instructions = agent.instructions.map(({ text }) => fillPlaceholders(text, { params: agent.params }))
    const content = systemMessage({ role: agent.role, instructions, answerType: agent.responseType })
    const system = { role: 'system', content } as const
    const offers = Object.entries(agent.tools).map(
      ([name, { description }]): ChatCompletionTool => ({
        type: 'function',
        function: { name, description, parameters: TASK_PARAMETERS },
      }),
    )
    const tools = offers.length > 0 ? offers : undefined
    return (messages: ChatCompletionMessageParam[]) =>
      openai.chat.completions.stream({ model: 'scripted', messages: [system, ...messages], tools }).finalMessage()
  }

  const orchestrator = caller('supportOrchestrator')
  const returns = caller('returnsPolicyAgent')
  const shipping = caller('shippingInfoAgent')

  return async (message) => {
    const question = { role: 'user', content: message } as const
    const plan = await orchestrator([question])
    const results = (plan.tool_calls ?? []).map(async (call) => {
      if (call.type !== 'function') throw new Error('The model made a call that is not a function call.')
      const specialist = call.function.name === 'returnsPolicyAgentTool' ? returns : shipping
      const answer = await specialist([{ role: 'user', content: JSON.parse(call.function.arguments).task }])
      return { role: 'tool', tool_call_id: call.id, content: answer.content ?? '' } as const
    })
    return (await orchestrator([question, plan, ...(await Promise.all(results))])).content ?? ''
  }
}
