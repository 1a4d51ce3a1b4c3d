import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import {
  assertRunnable,
  BatonError,
  copyJson,
  didYouMean,
  FORMAT,
  nameSchema,
  own,
  type PlainAgent,
  RESOURCE_SECTIONS,
  readProject,
  suggestName,
  type Tool,
  uniqueName,
} from '@baton/spec'
import type { Program, ToolCode } from './program.ts'
import type { Member } from './team.ts'
import type { Provider } from './types.ts'

interface Placed {
  member: Member
  /** Its name in the document. */
  key: string
}

/** By name in code. A name that the document allows stays as it is. */
function place(members: Member[]): Map<string, Placed> {
  const taken = new Set(members.map(({ name }) => name))
  return new Map(
    members.map((member) => {
      const { name } = member
      const key = nameSchema.safeParse(name).success
        ? name
        : suggestName(name, { style: 'camel', fallback: 'agent', taken })
      taken.add(key)
      return [name, { member, key }]
    }),
  )
}

function sharedSections(members: Member[]) {
  return RESOURCE_SECTIONS.flatMap((section) => {
    const entries: Record<string, unknown> = {}
    for (const { name, part } of members) {
      for (const [key, value] of Object.entries(part.shared[section] ?? {})) {
        if (!isDeepStrictEqual(own(entries, key) ?? value, value)) {
          const message = `"${name}" and another agent of its team declare ${section}.${key} differently. A team shares its ${section}, so declare it once.`
          throw new BatonError('duplicate-name', message)
        }
        entries[key] = value
      }
    }
    return Object.keys(entries).length > 0 ? [[section, entries]] : []
  })
}

/** An agent's own tools, and one for each sub-agent. */
function toolsOf({ name, part, subAgents }: Member, team: Map<string, Placed>) {
  const tools = new Map<string, { tool: Tool; code: ToolCode }>()

  function addLink(key: string, tool: Tool, targetName: string, code: ToolCode = {}) {
    const target = team.get(targetName)
    if (!target) {
      const remedy = didYouMean(targetName, [...team.keys()], 'Give the agent itself in place of its name.')
      throw new BatonError(
        'unknown-agent',
        `The tool ${key} of "${name}" leads to "${targetName}", which is not in the team. ${remedy}`,
      )
    }
    const { entry, responseType } = target.member.part
    // The default description has the name in the document, which may say nothing of a name in another script.
    const about = target.key === targetName ? undefined : [targetName, entry.description].filter(Boolean).join(': ')
    tools.set(key, {
      tool: { ...tool, agent: target.key, description: tool.description ?? about } as Tool,
      code: { resultType: code.resultType ?? responseType },
    })
  }

  for (const [key, { target, ...code }] of part.tools) {
    const tool = own(part.entry.tools, key) as Tool
    if (target === undefined) tools.set(key, { tool, code })
    else addLink(key, tool, typeof target === 'string' ? target : (target as Member).name, code)
  }
  for (const subAgent of subAgents) {
    const key = uniqueName(`delegate_to_${subAgent.name.toLowerCase().replace(/[^a-z0-9]/gu, '_')}`, tools.keys())
    addLink(key, { kind: 'agent', agent: subAgent.name }, subAgent.name)
  }
  return tools
}

/** Writes a team, whose first member is the one that is run, as a document. Throws unless it can run. */
export function compileTeam(members: [Member, ...Member[]]): Program {
  const [top] = members
  const team = place(members)
  const providers = new Map<string, Provider>()
  const written = [...team.values()].map(({ member, key }) => {
    const { name, part } = member
    const tools = toolsOf(member, team)
    const entry: PlainAgent = { ...part.entry, tools: undefined }
    if (tools.size > 0) entry.tools = Object.fromEntries([...tools].map(([toolName, { tool }]) => [toolName, tool]))
    if (key !== name) {
      entry.role ??= name
      // Its key may change as others join the team, and its memory must not pass to one of them.
      entry.id = `n${createHash('sha256').update(name).digest('hex').slice(0, 12)}`
    }
    if (entry.model) entry.model = copyJson(entry.model)
    for (const [index, choice] of [entry.model, ...(entry.model?.fallbacks ?? [])].entries()) {
      const given = part.providers[index]
      if (!choice || !given) continue
      choice.provider = uniqueName(`of-${key}`, providers.keys())
      providers.set(choice.provider, given)
    }
    return { name, key, entry, tools }
  })

  const agent = team.get(top.name)?.key
  const project = readProject({
    format: FORMAT,
    name: agent,
    agents: Object.fromEntries(written.map(({ key, entry }) => [key, entry])),
    ...Object.fromEntries(sharedSections(members)),
    limits: top.part.shared.limits,
    timeZone: top.part.shared.timeZone,
  })
  assertRunnable(project, agent)

  const toolAt = (key: string, name: string) => own((own(project.agents, key) as PlainAgent).tools, name) as Tool
  return {
    project,
    agent,
    providers,
    tools: new Map(
      written.flatMap(({ key, tools }) => [...tools].map(([name, { code }]) => [toolAt(key, name), code])),
    ),
    names: new Map(written.map(({ key, name }) => [key, name])),
    responseType: top.part.responseType,
  }
}
