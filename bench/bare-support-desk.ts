import OpenAI from 'openai'
import type {
  ChatCompletionChunk,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from 'openai/resources'
import { dateNote, systemMessage } from '../packages/engine/src/prompt.ts'
import { fillPlaceholders, type Project, resolveAgent, TASK_PARAMETERS } from '../packages/spec/src/index.ts'

/** The system message that Baton gives an agent. */
export function systemOf(project: Project, name: string): string {
  const agent = resolveAgent(project, name)
  if (!agent) throw new Error(`The support desk has no ${name}.`)
  const instructions = agent.instructions.map(({ text }) => fillPlaceholders(text, { params: agent.params }))
  const date = dateNote(project.timeZone, new Date())
  return systemMessage({ role: agent.role, date, instructions, answerType: agent.responseType })
}

/** By hand, since the SDK's `stream()` helper costs more, and would flatter Baton. */
async function gather(chunks: AsyncIterable<ChatCompletionChunk>) {
  let content = ''
  const calls: ChatCompletionMessageFunctionToolCall[] = []
  for await (const { choices } of chunks) {
    content += choices[0]?.delta.content ?? ''
    for (const { index, id = '', function: part } of choices[0]?.delta.tool_calls ?? []) {
      calls[index] ??= { id, type: 'function', function: { name: part?.name ?? '', arguments: '' } }
      calls[index].function.arguments += part?.arguments ?? ''
    }
  }
  return { role: 'assistant', content, tool_calls: calls } as const
}

/** The floor: the support desk's four streamed calls, with Baton's prompts, made with the `openai` SDK and nothing else. */
export function bareSupportDesk(project: Project, baseURL: string): (message: string) => Promise<string> {
  const openai = new OpenAI({ baseURL, apiKey: 'none' })

  function caller(name: string) {
    const system = { role: 'system', content: systemOf(project, name) } as const
    const offers = Object.entries(resolveAgent(project, name)?.tools ?? {}).map(
      ([name, { description }]): ChatCompletionTool => ({
        type: 'function',
        function: { name, description, parameters: TASK_PARAMETERS },
      }),
    )
    const tools = offers.length > 0 ? offers : undefined
    return async (messages: ChatCompletionMessageParam[]) => {
      return gather(
        await openai.chat.completions.create({
          model: 'scripted',
          messages: [system, ...messages],
          tools,
          stream: true,
        }),
      )
    }
  }

  const orchestrator = caller('supportOrchestrator')
  const returns = caller('returnsPolicyAgent')
  const shipping = caller('shippingInfoAgent')

  return async (message) => {
    const question = { role: 'user', content: message } as const
    const plan = await orchestrator([question])
    const results = plan.tool_calls.map(async (call) => {
      const specialist = call.function.name === 'returnsPolicyAgentTool' ? returns : shipping
      const answer = await specialist([{ role: 'user', content: JSON.parse(call.function.arguments).task }])
      return { role: 'tool', tool_call_id: call.id, content: answer.content } as const
    })
    return (await orchestrator([question, plan, ...(await Promise.all(results))])).content
  }
}
