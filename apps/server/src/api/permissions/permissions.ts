import { isRecord, own } from '@baton/spec'
import type { Ability } from '../../access/actor.ts'
import type { AuditEntry } from '../../access/audit-log.ts'

/** A procedure's input, or a route's parameters with its `body`. Nothing has checked it yet. */
export type Input = Record<string, unknown>

/** Which field of the input leads to the project, and what that field holds. */
export type Locator = (input: Input) => [holds: 'id' | 'name' | 'run' | 'approval', value: unknown]

export type Rule = (
  | { for: 'anyone' | 'the route itself to check' | 'people' | 'admins' }
  /** For what all projects share: whoever has the ability in at least one. */
  | { for: 'any project'; ability: Ability }
  | { for: 'the project'; ability: Ability | ((input: Input) => Ability); locate: Locator }
) & {
  /** What the audit log says once it has succeeded, where no service says so itself. */
  audit?(input: Input): Omit<AuditEntry, 'projectId'>
  /** It stays open, so it is checked again while it does. */
  isStream?: true
  /** Its body may be large, so it is first checked without one. */
  takesFiles?: true
}

const projectId: Locator = (input) => ['id', input.projectId]
const id: Locator = (input) => ['id', input.id]
const name: Locator = (input) => ['name', input.name]
/** In the order in which the procedure's schema tries them. */
const nameOrId: Locator = (input) => (typeof input.name === 'string' ? name(input) : id(input))
const run: Locator = (input) => ['run', input.runId]
const runInUrl: Locator = (input) => ['run', input.id]
const approval: Locator = (input) => ['approval', input.approvalId]
const approvalInUrl: Locator = (input) => ['approval', input.id]

const anyone: Rule = { for: 'anyone' }
const byItself: Rule = { for: 'the route itself to check' }
const people: Rule = { for: 'people' }
const admins: Rule = { for: 'admins' }
const anywhere = (ability: Ability): Rule => ({ for: 'any project', ability })
const may = (ability: Ability | ((input: Input) => Ability), locate: Locator): Rule => ({
  for: 'the project',
  ability,
  locate,
})

const stream = (rule: Rule): Rule => ({ ...rule, isStream: true })

const withFiles = (rule: Rule): Rule => ({ ...rule, takesFiles: true })

/** Only the one field is logged, since others may hold a key. */
const logged = (rule: Rule, action: AuditEntry['action'], field?: string): Rule => ({
  ...rule,
  audit: (input) => ({ action, subject: field && String(input[field]) }),
})

/** Every tRPC procedure by its path, and every route by its method and URL. In accounts mode, what is not here is refused. */
const PERMISSIONS: Record<string, Rule> = {
  'session.get': anyone,
  'session.signIn': anyone,
  'session.startOidc': anyone,
  'session.signOut': anyone,
  'session.readLink': anyone,
  'session.redeemLink': anyone,
  'session.changePassword': people,
  'people.list': admins,
  'people.invite': admins,
  'people.issueLink': admins,
  'people.setAdmin': admins,
  'people.remove': admins,
  'audit.list': admins,
  'members.list': may('view', projectId),
  'members.set': may('share', projectId),
  'keys.list': may('share', projectId),
  'keys.create': may('share', projectId),
  'keys.revoke': may('share', projectId),

  'projects.list': people,
  'projects.templates': people,
  // A project can use the providers, so one of their own would make a builder of anybody.
  'projects.create': anywhere('share'),
  'projects.get': may('view', nameOrId),
  'projects.draft': may('view', id),
  'projects.save': may('build', id),
  'projects.rename': logged(may('build', id), 'project.renamed', 'name'),
  'projects.delete': logged(may('build', id), 'project.deleted'),
  'projects.publish': may('build', id),
  'versions.list': may('view', projectId),
  'versions.document': may('view', projectId),
  'versions.rollBack': may('build', projectId),

  'conversations.list': may('view', projectId),
  'conversations.runs': may('view', projectId),
  'conversations.memory': may('view', run),
  'conversations.forget': may('build', run),
  'conversations.delete': logged(may('build', run), 'conversation.deleted'),
  'transcripts.list': may('view', projectId),
  'transcripts.get': may('view', projectId),
  'transcripts.page': may('view', projectId),
  'transcripts.delete': logged(may('build', projectId), 'conversation.deleted'),
  'customers.get': may('view', projectId),
  'customers.erase': logged(may('build', projectId), 'customer.erased'),

  'facts.list': may('view', projectId),
  'facts.erase': logged(may('build', projectId), 'customer.facts-erased'),

  'runs.start': may('build', projectId),
  'runs.list': may('view', projectId),
  'runs.events': may('watch', run),
  'runs.channel': may('watch', run),
  'runs.titles': may('watch', run),
  'runs.export': may('watch', run),
  'runs.stream': stream(may('watch', run)),
  'runs.recalledTurns': may('watch', run),
  'runs.cancel': may('run', run),
  'runs.document': may('build', run),
  'runs.retry': may('run', run),
  'runs.rating': may('watch', run),
  'runs.rate': may('run', run),
  'forks.preview': may('build', run),
  'forks.start': may('build', run),

  'approvals.count': people,
  'approvals.list': people,
  'approvals.get': may('watch', approval),
  'approvals.conversation': may('watch', approval),
  'approvals.circumstances': may('watch', run),
  'approvals.decide': may('decide', approval),

  'takeovers.count': people,
  'takeovers.list': people,
  'takeovers.get': may('watch', projectId),
  'takeovers.ofRun': may('watch', run),
  'takeovers.take': may('decide', projectId),
  'takeovers.reply': may('decide', projectId),
  'takeovers.handBack': may('decide', projectId),
  'takeovers.dismiss': may('decide', projectId),

  'insights.activity': people,
  'insights.facets': may('view', projectId),
  'insights.figures': may('view', projectId),
  'insights.traffic': may('view', projectId),
  'insights.models': admins,
  'doctor.examine': may('view', projectId),
  'doctor.symptoms': may('view', projectId),

  'improve.list': may('view', projectId),
  'improve.estimate': may('view', projectId),
  'improve.start': may('build', projectId),
  'improve.stop': may('build', projectId),
  'improve.propose': may('build', projectId),

  'copilot.get': may('build', projectId),
  'copilot.send': may('build', projectId),
  'copilot.dropField': may('build', projectId),
  'copilot.close': may('build', projectId),

  'comparisons.start': may('build', projectId),
  'comparisons.stop': may('build', projectId),
  'comparisons.list': may('view', projectId),
  'comparisons.report': may('view', projectId),
  'comparisons.tries': may('view', projectId),
  'comparisons.replayable': may('view', projectId),

  'tests.start': may('build', projectId),
  'tests.stop': may('build', projectId),
  'tests.history': may('view', projectId),
  'tests.suite': may('view', projectId),
  'tests.progress': may('view', projectId),
  'tests.readCases': may('build', projectId),
  'tests.recordConversation': may('build', projectId),
  'tests.attempts': may('view', projectId),
  'tests.standing': may('view', projectId),
  'tests.record': may('build', run),

  'notifications.state': may('view', projectId),
  'notifications.test': may('build', projectId),
  'triggers.states': may('view', projectId),
  'triggers.faults': may('view', projectId),
  'triggers.test': may('build', projectId),
  'guardrails.try': may('build', projectId),
  'tools.test': may('build', projectId),
  'a2a.card': may('build', projectId),
  'catalogue.list': anywhere('view'),
  'catalogue.searchRegistry': may('build', projectId),
  'connections.fetchDescription': may('build', projectId),
  'mcp.servers': anywhere('view'),
  'mcp.browse': may('build', projectId),
  'oauth.status': may('view', projectId),
  'oauth.connect': logged(may('build', projectId), 'oauth.started'),
  // Only whoever was let start the sign-in knows its state.
  'oauth.finish': anywhere('build'),
  'oauth.disconnect': logged(may('build', projectId), 'oauth.disconnected'),

  'knowledge.status': may('view', projectId),
  'knowledge.passages': may('view', projectId),
  'knowledge.give': logged(may('build', projectId), 'file.given'),
  'knowledge.retry': may('build', projectId),
  'knowledge.search': may('build', projectId),
  'knowledge.testEmbedding': may('build', projectId),
  'sites.status': may('view', projectId),
  'sites.pages': may('view', projectId),
  'sites.refresh': may('build', projectId),

  'library.list': anywhere('view'),
  'library.bundle': anywhere('view'),
  'library.publish': logged(may('build', projectId), 'library.published', 'name'),
  'library.remove': logged(admins, 'library.removed', 'name'),

  // The service shows builders only their projects' secrets, and lets them change only those that they added.
  'secrets.list': anywhere('view'),
  'secrets.set': anywhere('build'),
  'secrets.share': anywhere('build'),
  'secrets.users': anywhere('build'),
  'secrets.delete': anywhere('build'),
  'values.list': anywhere('view'),
  'values.users': admins,
  'values.set': admins,
  'values.delete': admins,
  'grants.supplies': may('view', projectId),
  'grants.lacking': admins,
  'grants.limits': admins,
  'grants.setLimit': admins,

  'providers.list': people,
  'providers.models': anywhere('build'),
  'providers.test': admins,
  'providers.save': logged(admins, 'provider.saved', 'name'),
  'providers.delete': admins,
  'providers.users': admins,
  'providers.fallbacks': people,
  'providers.setFallbacks': logged(admins, 'provider.fallbacks-set'),
  'providers.setDefault': logged(admins, 'provider.made-default', 'name'),

  'settings.get': admins,
  'settings.runsOlderThan': admins,
  'settings.setRetention': logged(admins, 'setting.retention-changed'),
  'settings.setPrices': logged(admins, 'setting.prices-changed'),
  'settings.setWebhook': logged(admins, 'setting.webhook-changed'),
  'settings.removeWebhook': logged(admins, 'setting.webhook-removed'),
  'settings.testWebhook': admins,

  'GET /api/v1/projects/:name': may('view', name),
  'PUT /api/v1/projects/:name': withFiles(may('build', name)),
  'DELETE /api/v1/projects/:name': logged(may('build', name), 'project.deleted'),
  'POST /api/v1/projects/:name/publish': may('build', name),
  'POST /api/v1/projects/:name/rollback': may('build', name),
  'GET /api/v1/projects/:name/versions': may('view', name),
  'GET /api/v1/projects/:name/versions/:version': may('view', name),
  'GET /api/v1/projects/:name/problems': may('view', name),
  'POST /api/v1/projects/:name/tests': may('build', name),
  'GET /api/v1/projects/:name/tests/:id': may('view', name),
  'GET /api/v1/projects/:name/symptoms': may('view', name),
  'POST /api/v1/projects/:name/runs': withFiles(
    may(({ body }) => (isRecord(body) && body.draft ? 'build' : 'run'), name),
  ),
  'POST /api/v1/projects/:name/attachments': withFiles(may('run', name)),
  'GET /api/v1/projects/:name/conversations': may('view', name),
  'GET /api/v1/projects/:name/conversations/:id': may('view', name),
  'DELETE /api/v1/projects/:name/conversations/:id': logged(may('build', name), 'conversation.deleted'),
  'GET /api/v1/projects/:name/customers': may('view', name),
  'GET /api/v1/projects/:name/customers/:id/export': logged(may('build', name), 'customer.exported'),
  'DELETE /api/v1/projects/:name/customers/:id': logged(may('build', name), 'customer.erased'),
  'GET /api/v1/runs/:id/files/:sha256/:file': may('watch', runInUrl),
  'GET /api/v1/runs/:id': may('watch', runInUrl),
  'GET /api/v1/runs/:id/events': stream(may('watch', runInUrl)),
  'GET /api/v1/runs/:id/trace': may('watch', runInUrl),
  'POST /api/v1/runs/:id/cancel': may('run', runInUrl),
  'POST /api/v1/runs/:id/retry': may('run', runInUrl),
  'POST /api/v1/runs/:id/feedback': may('run', runInUrl),
  'POST /api/v1/runs/:id/fork': may('build', runInUrl),
  'GET /api/v1/projects/:name/customers/:id/memory': may('view', name),
  'DELETE /api/v1/projects/:name/customers/:id/memory': logged(may('build', name), 'customer.facts-erased'),
  'POST /api/v1/approvals/:id': may('decide', approvalInUrl),
  'PUT /api/v1/secrets/:name': anywhere('build'),
  'DELETE /api/v1/secrets/:name': anywhere('build'),
  'GET /api/v1/values': anywhere('view'),
  'PUT /api/v1/values/:name': admins,
  'DELETE /api/v1/values/:name': admins,
  'POST /api/v1/files': anywhere('build'),
  'GET /api/v1/files/:sha256': anywhere('view'),
  'GET /api/v1/projects/:name/knowledge/:base/files': may('view', name),
  'GET /api/v1/projects/:name/knowledge/:base/files/:file': may('view', name),
  'GET /api/v1/projects/:name/knowledge/:base/files/:file/passages': may('view', name),
  'GET /api/v1/projects/:name/knowledge/:base/sites': may('view', name),
  'GET /api/v1/projects/:name/knowledge/:base/sites/:index/pages': may('view', name),
  'POST /api/v1/projects/:name/knowledge/:base/sites/refresh': may('build', name),
  'PUT /api/v1/projects/:name/knowledge/:base/files/:file': may('build', name),
  'DELETE /api/v1/projects/:name/knowledge/:base/files/:file': may('build', name),

  // Each tool call names its project, and is held to `builtProject`.
  'POST /api/v1/mcp': stream(anywhere('build')),
  'GET /api/v1/mcp': anywhere('build'),
  'DELETE /api/v1/mcp': anywhere('build'),

  'GET /api/rooms/:projectId': stream(may('view', projectId)),

  'GET /api/v1/openapi.json': anyone,
  'GET /api/v1/project.schema.json': anyone,
  'GET /api/auth/callback/oidc': anyone,
  'GET /oauth/client.json': anyone,
  'GET /healthz': anyone,
  'GET /*': anyone,
  'GET /metrics': byItself,
  '* /p/': byItself,
  '* /trpc/': byItself,
}

export const ruleOfProcedure = (path: string): Rule | undefined => own(PERMISSIONS, path)

/** A key such as `* /p/` stands for every method and every route below that first segment. */
export const ruleOfRoute = (method: string, url: string): Rule | undefined =>
  own(PERMISSIONS, `${method === 'HEAD' ? 'GET' : method} ${url}`) ?? own(PERMISSIONS, `* /${url.split('/')[1]}/`)
