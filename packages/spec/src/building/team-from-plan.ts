import { actionTool, connectTo, findConnection } from '../catalogue/add-entry.ts'
import { addressOf, placeholderAnswers } from '../catalogue/answers.ts'
import type { CatalogueAction, CatalogueEntry, ConnectionEntry } from '../catalogue/entry.ts'
import type { PlainAgent } from '../document/agent.ts'
import { defaultAgent } from '../document/defaults.ts'
import { withDelegationRules } from '../document/delegation-rules.ts'
import type { Project } from '../document/project.ts'
import { kebabCase, suggestName } from '../document/suggest-name.ts'
import { nameInWords } from '../document/titles.ts'
import { addAgent } from '../edits/agent-edits.ts'
import { newNoteName, writeNote } from '../edits/note-edits.ts'
import { addTest } from '../edits/test-edits.ts'
import { addTrigger } from '../edits/trigger-edits.ts'
import { readProject } from '../files/read-project.ts'
import { copyJson } from '../json/json.ts'
import { own } from '../own.ts'
import type { TestCase } from '../tests/test-case.ts'
import type { Connection, HttpOperation } from '../tools/connection/connection-schema.ts'
import { recordType } from '../tools/connection/record-fields.ts'
import type { Tool } from '../tools/index.ts'
import { actionMeant, serviceNamed } from './catalogue-tools.ts'
import type { PlannedAction, PlannedMember, TeamPlan } from './team-plan.ts'

type Skill = PlannedMember['skills'][number]

const WEB_SEARCH = { service: 'tavily', action: 'searchWeb' }

const SKILL_TOOLS = {
  'search-documents': [
    'searchDocuments',
    { kind: 'knowledge', knowledge: 'documents', description: 'Call this to look an answer up in the documents.' },
  ],
  calculate: ['calculate', { kind: 'function', function: 'calculate' }],
  'read-web-pages': ['readWebPage', { kind: 'function', function: 'readWebPage' }],
  'make-files': ['createFile', { kind: 'function', function: 'createFile' }],
} satisfies Record<Exclude<Skill, 'search-the-web'>, [string, Tool]>

/** A model's braces would be taken for placeholders. */
const plain = (text: string) => text.replace(/\{{2,}/g, '{').trim()

const sentence = (text: string) => plain(text).replace(/([^.!?。])$/, '$1.')

const camel = (text: string, fallback: string, taken: Iterable<string> = []) =>
  suggestName(text, { style: 'camel', fallback, taken })

function instructionsOf({ instructions, facts }: PlannedMember): string {
  const listed = [...new Set(facts.map(plain))].filter((fact) => !instructions.includes(fact))
  const known =
    listed.length > 0 && ['Go by these facts, and make up no others:', ...listed.map((fact) => `- ${fact}`)].join('\n')
  return [plain(instructions), known].filter(Boolean).join('\n\n')
}

/** Turns one plan into agents, tools and tests. */
class Team {
  /** Tests name a tool without its agent, so no two share a name. */
  private readonly toolNames = new Set([WEB_SEARCH.action, ...Object.values(SKILL_TOOLS).map(([name]) => name)])
  private readonly connections = new Map<string, Extract<Connection, { kind: 'http' }>>()
  readonly fixed: Required<Pick<TestCase, 'approvals' | 'results'>> = { approvals: {}, results: {} }
  readonly toDo = new Set<string>()

  constructor(
    private readonly project: Project,
    private readonly catalogue: CatalogueEntry[],
  ) {}

  toolName(text: string, fallback: string): string {
    const name = camel(text, fallback, this.toolNames)
    this.toolNames.add(name)
    return name
  }

  /** Returns its name. */
  addMember(member: PlannedMember, fallback: string, finish = (agent: PlainAgent) => agent): string {
    const name = camel(member.role, fallback, Object.keys(this.project.agents ?? {}))
    const tools = [
      ...member.skills.flatMap((skill) => (skill === 'search-the-web' ? this.webSearch() : [this.skillTool(skill)])),
      ...member.actions.flatMap((action) => this.serviceTools(action) ?? [this.actionTool(action)]),
    ]
    const agent = {
      role: plain(member.role) || undefined,
      instructions: instructionsOf(member),
      tools: Object.fromEntries(tools),
    }
    addAgent(this.project, name, finish(agent))
    return name
  }

  private skillTool(skill: keyof typeof SKILL_TOOLS): [string, Tool] {
    if (skill === 'search-documents' && !own(this.project.knowledge, 'documents')) {
      this.project.knowledge = { ...this.project.knowledge, documents: {} }
      this.toDo.add('Add files or a site to the knowledge base Documents.')
    }
    return SKILL_TOOLS[skill]
  }

  private webSearch(): [string, Tool][] {
    const entry = this.catalogue.find(({ id }) => id === WEB_SEARCH.service)
    const action = entry && 'tools' in entry && entry.tools[WEB_SEARCH.action]
    return action ? [this.serviceTool(entry, WEB_SEARCH.action, action, 'Nothing was found.')] : []
  }

  /** The catalogue's tool for the action and those that it needs, if the catalogue has it. */
  private serviceTools(planned: PlannedAction): [string, Tool][] | undefined {
    const entry = serviceNamed(this.catalogue, planned.system)
    const [name, action] = (entry && 'tools' in entry && actionMeant(entry, planned)) || []
    if (entry && !action) this.toDo.add(`Add Tool has ${entry.title}, which may do in place of a placeholder.`)
    if (!entry || 'mcp' in entry || !name || !action) return undefined
    this.fixed.results[name] = planned.sampleResult
    return Object.entries(entry.tools).flatMap(([key, each]) =>
      key === name || action.with?.includes(key) ? [this.serviceTool(entry, key, each, planned.sampleResult)] : [],
    )
  }

  private serviceTool(entry: ConnectionEntry, name: string, action: CatalogueAction, result: string): [string, Tool] {
    let [connection] = findConnection(this.project, entry) ?? []
    if (!connection) {
      connection = connectTo(this.project, entry, addressOf(entry, placeholderAnswers(entry)))
      const needs = [...Object.values(entry.asks ?? {}), entry.key].flatMap((need) => need?.label ?? [])
      this.toDo.add(`Choose ${entry.title} in Add Tool, and enter its ${needs.join(', ')}.`)
    }
    const tool = actionTool(this.project, connection, name, action)
    this.toolNames.add(name)
    this.fixed.results[name] ??= result
    if (tool.approval) this.fixed.approvals[name] = 'approve'
    return [name, tool]
  }

  /** Nobody has said where the system is. Its secret is missing too, which keeps the team from being published as it is. */
  private connectionTo(system: string): [string, Record<string, HttpOperation>] {
    const wanted = camel(system, 'system')
    const name = camel(
      wanted,
      'system',
      Object.keys(this.project.connections ?? {}).filter((key) => !this.connections.has(key)),
    )
    const label = kebabCase(name).slice(0, 40).replace(/-$/, '')
    const secret = `${label.toUpperCase().replaceAll('-', '_')}_TOKEN`
    const connection = this.connections.get(name) ?? {
      kind: 'http',
      url: `https://${label}.example`,
      auth: { kind: 'bearer', token: { secret } },
    }
    connection.operations ??= {}
    this.connections.set(name, connection)
    this.project.connections = { ...this.project.connections, [name]: connection }
    this.toDo.add(`Give the connection ${name} its real address, paths and key. Those that it has are placeholders.`)
    return [name, connection.operations]
  }

  private actionTool(action: PlannedAction): [string, Tool] {
    const name = this.toolName(action.name, 'action')
    const [connection, operations] = this.connectionTo(action.system)
    const names = new Set(action.arguments.map((argument) => camel(argument, 'value')))
    const type =
      names.size > 0
        ? recordType([...names].map((field) => ({ name: field, type: { type: 'string' }, required: true })))
        : undefined
    const path = `/${kebabCase(name)}`
    operations[name] = action.changesSomething ? { method: 'POST', path, body: type } : { path, queryParameters: type }
    this.fixed.results[name] = action.sampleResult
    if (action.changesSomething) this.fixed.approvals[name] = 'approve'
    const description = sentence(action.whenToCall) || undefined
    const shown = [...names].slice(0, 2).map((field) => `${nameInWords(field).toLowerCase()} {{ args.body.${field} }}`)
    const gate = shown.length > 0 ? { summary: `${nameInWords(name)}: ${shown.join(', ')}` } : true
    const approval = action.changesSomething ? gate : undefined
    return [name, { kind: 'connection', connection, operation: name, description, approval }]
  }
}

/** A copy of `project` with the planned team, a chat with its lead, and a test for each member. Any plan gives a valid one. */
export function teamFromPlan(
  original: Project,
  { summary, specialists, lead }: TeamPlan,
  catalogue: CatalogueEntry[] = [],
): Project {
  const project = copyJson(original)
  const team = new Team(project, catalogue)
  project.description ||= plain(summary) || undefined
  const leadName = team.addMember(lead, 'lead', (agent) => ({ ...agent, memory: { turns: 20 } }))
  const leader = project.agents?.[leadName] as PlainAgent
  const delegations = specialists.map((specialist) => {
    const agent = team.addMember(specialist, 'specialist')
    const tool = team.toolName(`ask ${agent.replace(/(?<=.)(Specialist|Agent|Expert)$/, '')}`, 'ask')
    const needs = plain(specialist.taskNeeds) && `The task needs: ${sentence(specialist.taskNeeds)}`
    const description = `${sentence(specialist.whenToCall)} ${needs}`.trim() || undefined
    leader.tools = { ...leader.tools, [tool]: { kind: 'agent', agent, description } }
    return { tool, message: specialist.sampleMessage }
  })
  if (delegations.length > 0)
    leader.instructions = withDelegationRules(instructionsOf(lead), leader.tools ?? {}, project)
  if (!project.triggers) addTrigger(project, 'chat', { kind: 'chat', agent: leadName, path: '/chat' })

  const setup = Object.fromEntries(Object.entries(team.fixed).filter(([, values]) => Object.keys(values).length > 0))
  const test = (name: string, message: string, expect: TestCase['expect']) => {
    if (!message.trim()) return
    const agent = defaultAgent(project) === leadName ? undefined : leadName
    addTest(project, camel(name, 'test', Object.keys(project.tests ?? {})), {
      agent,
      ...setup,
      turns: [{ message, expect }],
    })
  }
  for (const { tool, message } of delegations) test(tool.replace(/^ask/, 'asks '), message, { calls: [tool] })
  if (lead.goodReply.trim()) test('answers well', lead.sampleMessage, { judge: lead.goodReply })
  if (team.toDo.size > 0)
    writeNote(
      project,
      newNoteName(project),
      ['Before you publish:', ...[...team.toDo].map((line) => `- ${line}`)].join('\n'),
    )
  return readProject(copyJson(project))
}
