import { readFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { BatonError, isRecord } from '@baton/spec'
import * as z from 'zod'

export interface StdioServer {
  command: string
  args: string[]
  env: Record<string, string>
  cwd: string
  /** The operator vouches that one process may serve all of a project's conversations. */
  shared?: boolean
}

/** The operator's servers by name, as the file has them now. A faulty entry costs only itself. */
export type StdioServers = () => Promise<Record<string, StdioServer | { fault: string }>>

const textSchema = z.union([z.string(), z.number(), z.boolean()], 'must be text').transform(String)

// Other clients add keys of their own, such as `type` and `autoApprove`.
const entrySchema = z.object(
  {
    command: z.string('must name the program to start').trim().min(1, 'must name the program to start'),
    args: z.array(textSchema, 'must be a list').default([]),
    env: z
      .record(
        z.string(),
        textSchema.refine(
          (value) => !/\$\{.+\}/.test(value),
          'has a placeholder, which Baton does not fill. Write the value',
        ),
        'must be a record of names and values',
      )
      .default({}),
    cwd: z.string('must be text').default('.'),
    shared: z.boolean('must be true or false').optional(),
  },
  'must be a record with a command',
)

function readEntry(entry: unknown, folder: string): StdioServer | { fault: string } {
  if (isRecord(entry) && entry.disabled === true) return { fault: 'It is disabled in the file.' }
  if (isRecord(entry) && !entry.command && (entry.url || entry.serverUrl)) {
    return { fault: 'It has a URL and no command. Give the URL in the tool instead.' }
  }
  const { data, error } = entrySchema.safeParse(entry)
  if (data) return { ...data, cwd: resolve(folder, data.cwd) }
  return { fault: error.issues.map(({ path, message }) => `Its ${path.join('.') || 'entry'} ${message}.`).join(' ') }
}

async function readEntries(path: string): Promise<Record<string, unknown>> {
  const refuse = (fault: string) =>
    new BatonError('mcp-servers-file', `The file that BATON_MCP_SERVERS names, ${path}, ${fault}`)
  const text = await readFile(path, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
    throw refuse(code === 'ENOENT' ? 'does not exist.' : `cannot be read (${code}).`)
  })
  // Editors allow comments and trailing commas here. And JSON.parse would quote the text near a mistake, keys and all.
  const { default: json5 } = await import('json5')
  let file: unknown
  try {
    file = json5.parse(text)
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number }
    throw refuse(`is not JSON in UTF-8. See line ${lineNumber}, column ${columnNumber}.`)
  }
  const entries = isRecord(file) && (file.mcpServers ?? file.servers)
  if (!isRecord(entries)) throw refuse('must have the form { "mcpServers": { "name": { "command": … } } }.')
  return entries
}

export function stdioServersFrom(env: NodeJS.ProcessEnv): StdioServers {
  const named = env.BATON_MCP_SERVERS?.trim()
  if (!named) return async () => ({})
  const path = resolve(named)
  return async () =>
    Object.fromEntries(
      Object.entries(await readEntries(path)).map(([name, entry]) => [name, readEntry(entry, dirname(path))]),
    )
}
