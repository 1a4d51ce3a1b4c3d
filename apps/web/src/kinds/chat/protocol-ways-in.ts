import { type ChatTrigger, triggerPath, writeJson } from '@baton/spec'
import { curlSnippet, type WayIn } from '../view/ways-in.ts'

const API_KEY = { variable: 'BATON_API_KEY', hint: 'With accounts, its key is an API key of this project.' }

const CREDENTIALS = {
  key: API_KEY,
  member: API_KEY,
  token: { variable: 'USER_TOKEN', hint: 'Its key is a token that your site has signed for the user.' },
  public: { variable: undefined, hint: 'It needs no key.' },
}

/** The chat as an OpenAI-compatible model, an MCP tool and an A2A agent. */
export function protocolWaysIn(trigger: ChatTrigger, projectUrl: string): WayIn[] {
  const name = triggerPath(trigger)?.slice(1)
  const { variable, hint } = CREDENTIALS[trigger.access ?? 'key']
  const [openAiUrl, mcpUrl, a2aUrl] = [`${projectUrl}/v1`, `${projectUrl}/mcp`, `${projectUrl}/a2a/${name}`]

  const openAiCode = `import OpenAI from 'openai'

const client = new OpenAI({
  baseURL: '${openAiUrl}',
  apiKey: ${variable ? `process.env.${variable} ?? ` : ''}'none',
})
const completion = await client.chat.completions.create({
  model: '${name}',
  messages: [{ role: 'user', content: 'Hello' }],
})
console.log(completion.choices[0].message.content)`

  const headers = variable && { Authorization: `Bearer <${variable}>` }
  const mcpServers = { [projectUrl.slice(projectUrl.lastIndexOf('/') + 1)]: { type: 'http', url: mcpUrl, headers } }
  const message = { messageId: 'hello-1', role: 'ROLE_USER', parts: [{ text: 'Hello' }] }

  return [
    {
      label: 'OpenAI',
      snippets: [
        { name: 'base URL', caption: `For any OpenAI client, with the model ${name}. ${hint}`, text: openAiUrl },
        { name: 'OpenAI code', text: openAiCode },
      ],
    },
    {
      label: 'MCP',
      snippets: [
        { name: 'MCP URL', caption: `A Streamable HTTP server, with this agent as a tool. ${hint}`, text: mcpUrl },
        { name: 'MCP settings', text: writeJson({ mcpServers }, 2) },
      ],
    },
    {
      label: 'A2A',
      snippets: [
        {
          name: 'card URL',
          caption: `The agent card, for an A2A client or another Baton. ${hint}`,
          text: `${a2aUrl}/.well-known/agent-card.json`,
        },
        curlSnippet(a2aUrl, { jsonrpc: '2.0', id: 1, method: 'SendMessage', params: { message } }, trigger),
      ],
    },
  ]
}
