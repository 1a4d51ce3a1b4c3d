import { AGENT_COLORS, type AgentColor } from '../../document/agent-look.ts'
import { kebabCase } from '../../document/suggest-name.ts'
import { agentTitle } from '../../document/titles.ts'
import { leavesOf } from '../../json/json.ts'
import { isRecord, own } from '../../own.ts'
import { ellipsize } from '../../run/shorten.ts'
import type { ForeignFile, Importer } from '../importer.ts'
import { asList, asNumber, asRecord, asRecords, asText } from '../loose.ts'
import { addMcpTool } from '../team/add-mcp-tool.ts'
import type { Team } from '../team/team.ts'
import { type MarkdownFile, readFrontMatter } from './front-matter.ts'

const NEAREST_COLORS: Record<string, AgentColor> = { red: 'pink', magenta: 'pink', yellow: 'orange', cyan: 'teal' }

const READS_WEB = /^(web[/_]?)?fetch$|^web$/i
const DELEGATES = /^(?:task|agent|runSubagent)(?:\((.*)\))?$/i

/** Settings that change what an agent does, and that Baton has no equivalent of. */
const UNSUPPORTED = [
  'hooks',
  'skills',
  'permission',
  'permissions',
  'permissionMode',
  'disallowedTools',
  'memory',
  'isolation',
]

const ORCHESTRATOR_INSTRUCTIONS = `You lead a team of specialists. The description of each of your tools says when to ask that specialist.
Give each request to the specialist whose description fits it best, with everything that they need to know.
Ask several when a request has several parts, and join their answers. Answer small talk yourself.`

interface SubAgent extends MarkdownFile {
  title: string
  /** What other files may call it. */
  aliases: string[]
}

function readSubAgent({ name, text }: ForeignFile): SubAgent | undefined {
  const file = /\.md$/i.test(name) ? readFrontMatter(text) : undefined
  const has = (key: string) => file?.settings.has(key)
  const isNamedAsOne = /\.(agent|chatmode)\.md$|(^|[\\/])agents?[\\/]/i.test(name)
  if (!file || !(isNamedAsOne || (has('description') && ['name', 'mode', 'tools', 'model'].some(has)))) return undefined
  const stem = name.replace(/^.*[\\/]/, '').replace(/(\.agent|\.chatmode)?\.md$/i, '')
  const title = asText(file.settings.get('name')).trim() || stem
  return { ...file, title, aliases: [title, stem] }
}

/** Claude Code writes them with commas, Copilot as a list, and OpenCode as switches. */
function toolNames(tools: unknown): string[] {
  if (isRecord(tools)) return Object.keys(tools).filter((name) => tools[name] === true)
  const names = Array.isArray(tools) ? tools.map(asText) : (asText(tools).match(/[^,()]+(\([^()]*\))?/g) ?? [])
  return names.map((name) => name.trim()).filter(Boolean)
}

function addAgent(team: Team, { title, settings, body }: SubAgent): string {
  const color = asText(settings.get('color')).toLowerCase()
  const model = leavesOf(settings.get('model')).map(asText).join(' or ')
  const name = team.agent({
    title,
    description: asText(settings.get('description')),
    instructions: body,
    color: AGENT_COLORS.find((known) => known === color) ?? own(NEAREST_COLORS, color),
    model: model === 'inherit' ? undefined : model,
    temperature: asNumber(settings.get('temperature')),
    maxIterations: asNumber(settings.get('maxTurns') ?? settings.get('steps') ?? settings.get('maxSteps')),
  })
  // A name such as code-reviewer makes a poor title, and a role is one.
  if (/^[a-z][a-z\d_-]*$/.test(title)) team.edit(name).role = agentTitle({ format: 1, name }, title)
  const unsupported = UNSUPPORTED.filter((key) => settings.has(key))
  if (unsupported.length > 0) team.leaveOut(title, `Baton has no equivalent of the settings ${unsupported.join(', ')}.`)
  return name
}

function addServers(team: Team, agent: string, { settings }: SubAgent): void {
  const listed = settings.get('mcp-servers') ?? settings.get('mcpServers')
  const servers = (Array.isArray(listed) ? listed : [listed]).flatMap((entry): [string, unknown][] =>
    typeof entry === 'string' ? [[entry, {}]] : Object.entries(asRecord(entry)),
  )
  for (const [title, written] of servers) {
    const { url, headers, tools, env } = asRecord(written)
    for (const value of leavesOf(env)) team.credentials.forget(asText(value))
    if (!asText(url)) {
      team.leaveOut(
        title,
        "This MCP server has no URL in the file, and Baton imports no command. Add an MCP tool with its URL, or have the operator list it on Baton's host.",
      )
      continue
    }
    const include = asList(tools).map(asText)
    addMcpTool(team, agent, {
      title,
      url: asText(url),
      headers: Object.entries(asRecord(headers)).map(([name, value]) => [name, asText(value)]),
      include: include.includes('*') ? undefined : include,
    })
  }
}

/** Returns the tools that Baton has no equivalent of. */
function addTools(team: Team, agent: string, file: SubAgent, find: (alias: string) => string | undefined): string[] {
  const { title, settings } = file
  const tools = toolNames(settings.get('tools'))
  if (tools.some((tool) => READS_WEB.test(tool))) team.builtIn(agent, 'readWebPage')
  addServers(team, agent, file)

  const link = (alias: string, add: (target: string) => void) => {
    const target = find(alias)
    if (!target)
      team.leaveOut(`${title} → ${alias.trim()}`, 'This agent is not among the files. Import them all together.')
    else if (target !== agent) add(target)
  }
  const named = [...toolNames(settings.get('agents')), ...tools.flatMap((tool) => toolNames(DELEGATES.exec(tool)?.[1]))]
  for (const alias of new Set(named)) if (alias !== '*') link(alias, (target) => team.delegate(agent, target))
  for (const { agent: alias, label } of asRecords(settings.get('handoffs'))) {
    link(asText(alias), (target) => team.handOff(agent, target, { description: asText(label) }))
  }
  return tools.filter((tool) => !READS_WEB.test(tool) && !(named.length > 0 && DELEGATES.test(tool)))
}

/** The sub-agents of Claude Code, OpenCode and GitHub Copilot: front matter, and a prompt below it. */
export const markdownImporter: Importer = {
  format: 'Markdown sub-agents',
  takesSeveral: true,
  recognizes: (file) => readSubAgent(file) !== undefined,
  convert(given, team) {
    const files = given
      .flatMap((file) => readSubAgent(file) ?? [])
      .filter(({ title, settings }) => {
        if (settings.get('disable') === true) team.leaveOut(title, 'This agent is disabled, and was skipped.')
        return settings.get('disable') !== true
      })
    if (files.length === 0) return
    const orchestrator =
      files.length > 1 &&
      team.agent({
        title: 'Orchestrator',
        icon: 'route',
        description: 'Gives each request to the specialist that fits it.',
        instructions: ORCHESTRATOR_INSTRUCTIONS,
      })
    const agents = new Map(files.map((file) => [addAgent(team, file), file]))
    const keyOf = (alias: string) => kebabCase(alias) || alias
    const byAlias = new Map(
      [...agents].flatMap(([agent, { aliases }]) => aliases.map((alias) => [keyOf(alias), agent])),
    )
    const missing = new Set<string>()
    const lacking: string[] = []
    for (const [agent, file] of agents) {
      const tools = addTools(team, agent, file, (alias) => byAlias.get(keyOf(alias)))
      if (!file.settings.has('tools')) tools.push('all that the coding tool has')
      for (const tool of tools) missing.add(tool)
      if (tools.length > 0) lacking.push(file.title)
      if (orchestrator) team.delegate(orchestrator, agent)
    }
    const lack = `These tools work on your computer or belong to the coding tool: ${ellipsize([...missing].join(', '), 300)}. Attach files to a message instead, or add an MCP server that does the same.`
    for (const title of lacking) team.leaveOut(title, lack)

    const [first = ''] = agents.keys()
    const lead = orchestrator || first
    team.title = orchestrator ? 'sub-agent-team' : team.titleOf(lead)
    team.edit(lead).memory = {}
    team.trigger('Agent Chat', { kind: 'chat', agent: lead })
  },
}
