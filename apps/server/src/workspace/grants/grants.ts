import type { Provider, Secret, StdioServers } from '@baton/adapters'
import type { ModelChoice } from '@baton/spec'
import { type Actor, projectsWhere } from '../../access/actor.ts'
import type { Db } from '../../platform/database/database.ts'
import type { ProviderService } from '../providers/provider-service.ts'
import type { SecretService } from '../secrets/secret-service.ts'
import type { Limited, ProjectLimits } from './project-limits.ts'

/** Undefined stands for no project, which has only what all have. */
type ProjectId = string | undefined

/**
 * Says what one project may use. Whatever acts for a project gets its secrets, providers, stdio servers and files here,
 * and nowhere else. In local mode every project has everything.
 */
export class Grants {
  constructor(
    private readonly parts: {
      db: Db
      secrets: SecretService
      providers: ProviderService
      limits: ProjectLimits
      stdioServers: StdioServers
      /** By hash. They come with Baton, so they are nobody's. */
      templateFiles(): Promise<Map<string, Blob>>
      isLocalMode(): boolean
    },
  ) {}

  secretsOf(projectId: ProjectId): Promise<Secret[]> {
    return this.parts.secrets.withValues(this.givenTo(projectId))
  }

  async secretOf(projectId: ProjectId, name: string): Promise<string | undefined> {
    const [secret] = await this.parts.secrets.withValues({ name, ...this.givenTo(projectId) })
    return secret?.value
  }

  secretNamesOf(projectId: ProjectId): Promise<{ name: string; updatedAt: Date }[]> {
    const select = { name: true, updatedAt: true }
    return this.parts.db.secret.findMany({ where: this.givenTo(projectId), select, orderBy: { name: 'asc' } })
  }

  /** The project's default first. */
  async providersOf(projectId: ProjectId): Promise<Provider[]> {
    const isOpen = await this.openTo('provider', [projectId])
    return (await this.parts.providers.withKeys()).filter(({ name }) => isOpen(name))
  }

  async fallbacksOf(projectId: ProjectId): Promise<ModelChoice[]> {
    const isOpen = await this.openTo('provider', [projectId])
    return (await this.parts.providers.fallbacks()).filter(({ provider = '' }) => isOpen(provider))
  }

  async stdioServersOf(projectId: ProjectId): ReturnType<StdioServers> {
    const isOpen = await this.openTo('server', [projectId])
    return Object.fromEntries(Object.entries(await this.parts.stdioServers()).filter(([name]) => isOpen(name)))
  }

  /** Those of the hashes that the project may read, whether or not their bytes are stored. */
  async filesOf(projectId: ProjectId, hashes: string[]): Promise<Set<string>> {
    const { db, templateFiles, isLocalMode } = this.parts
    if (isLocalMode() || hashes.length === 0) return new Set(hashes)
    const given = await db.fileGrant.findMany({ where: { projectId: projectId ?? '', sha256: { in: hashes } } })
    const templates = await templateFiles()
    return new Set([...given.map(({ sha256 }) => sha256), ...hashes.filter((hash) => templates.has(hash))])
  }

  /** Tells which providers or stdio servers a caller may know of: those that one of their projects, or `only`, may use. */
  async offeredTo(actor: Actor, kind: Limited, only?: string): Promise<(name: string) => boolean> {
    const own = projectsWhere(actor, 'view')
    if (only) return this.openTo(kind, own?.includes(only) === false ? [] : [only])
    return own ? this.openTo(kind, own) : () => true
  }

  /** Tells, by its name, whether any of the projects may use a provider or a stdio server. */
  private async openTo(kind: Limited, projectIds: ProjectId[]): Promise<(name: string) => boolean> {
    if (this.parts.isLocalMode()) return () => true
    const limits = await this.parts.limits.of(kind)
    return (name) => limits.get(name)?.some((id) => projectIds.includes(id)) ?? true
  }

  private givenTo(projectId: ProjectId) {
    return this.parts.isLocalMode() ? {} : { grants: { some: { projectId: projectId ?? '' } } }
  }
}
