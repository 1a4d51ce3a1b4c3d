import {
  ellipsize,
  filesOf,
  isRecord,
  type Message,
  parseJson,
  type RunFile,
  type ToolOffer,
  textOf,
  toolCallsOf,
  writeJson,
} from '@baton/spec'

const OPENING = 'This is a simulated answer from Dry run.'
const MAX_QUOTE_CHARS = 2_000
const MAX_TOOLS_NAMED = 10

/** Users' and tools' text must not turn into links, images or headings. */
const escapeMarkdown = (text: string) => text.replace(/[\\`*_[\]<>#|~]/g, '\\$&')
const quote = (markdown: string) => markdown.replace(/^/gm, '> ')

const inline = (value: unknown) => (typeof value === 'string' ? value.replace(/\s+/g, ' ') : writeJson(value))

/** A list of records, such as passages, gets a line for each. */
function describeField([name, field]: [string, unknown]): string {
  if (!Array.isArray(field) || field.length === 0 || !field.every(isRecord)) return `- ${name}: ${inline(field)}`
  const rows = field.map((row) => Object.entries(row).map(([key, value]) => `${key}: ${inline(value)}`))
  return [`- ${name}:`, ...rows.map((row) => `  - ${row.join('; ')}`)].join('\n')
}

function describeResult(text: string): string {
  // The answer of another simulated agent is Markdown already, and once is enough to say that it is simulated.
  if (text.startsWith(OPENING)) return ellipsize(text.slice(OPENING.length).trim(), 4 * MAX_QUOTE_CHARS)
  const value = parseJson(text)
  if (!isRecord(value) || Object.keys(value).length === 0) return escapeMarkdown(ellipsize(text, MAX_QUOTE_CHARS))
  return escapeMarkdown(ellipsize(Object.entries(value).map(describeField).join('\n'), MAX_QUOTE_CHARS))
}

const listTools = (tools: ToolOffer[]): string =>
  tools
    .slice(0, MAX_TOOLS_NAMED)
    .map(({ name, description }) => `- **${escapeMarkdown(name)}**: ${escapeMarkdown(ellipsize(description, 200))}`)
    .join('\n')

const listFiles = (files: RunFile[]) => files.map(({ name }) => escapeMarkdown(name)).join(', ')

/** To end an answer with. */
export const reportFiles = (files: RunFile[]): string =>
  files.length > 0 ? `\n\nThis agent got ${listFiles(files)}. Dry run does not look inside files.` : ''

/** The answer after tools have run. `steps` are the messages since the user's. */
export function reportResults(steps: Message[], tools: ToolOffer[]): string {
  const calls = steps.flatMap(toolCallsOf)
  const sections = calls.map(({ id, name }) => {
    const result = steps.find((step) => step.role === 'tool' && step.callId === id)
    const files = filesOf(result)
    const said =
      describeResult(textOf(result) || '(nothing)') + (files.length > 0 ? `\n\nFiles: ${listFiles(files)}` : '')
    return `**${escapeMarkdown(name)}** returned:\n\n${quote(said)}`
  })
  // As after a hand-off, where the calls were another agent's.
  const isUntried = tools.length > 0 && !tools.some((tool) => calls.some(({ name }) => name === tool.name))
  if (isUntried) sections.push("To try one of this agent's tools, use a word from it:", listTools(tools))
  return [OPENING, ...sections].join('\n\n')
}

/** The answer to a message that led to no tool. */
export function reportNoCall(message: string, tools: ToolOffer[]): string {
  const asked = `“${escapeMarkdown(ellipsize(message.replace(/\s+/g, ' ').trim(), 200))}”`
  if (tools.length === 0) return `${OPENING} A real model would answer ${asked} from this agent's instructions.`
  return [
    `${OPENING} No tool was called, because ${asked} shares no telling word with a tool's name or description.`,
    'To try one, use a word from it:',
    listTools(tools),
  ].join('\n\n')
}
