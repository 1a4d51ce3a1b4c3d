import type { ResolveModel } from '@baton/engine'
import { BatonError, DRY_RUN_PROVIDER, deploymentOf, type Project, reachableAgents } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { SnapshotStore } from '../projects/snapshot-store.ts'
import type { LiveSnapshot } from './version-service.ts'

const ADD_PROVIDER = 'Add a provider in Settings, or start Baton with OPENAI_API_KEY or OPENAI_BASE_URL.'
const OR_LIFT_LIMIT = 'If every provider is limited to other projects, open one to this project.'
const NOT_WITH_ACCOUNTS = 'Dry run does not answer for a published version while accounts are on'

/** How an agent and all that it can delegate or hand off to would come by Dry run. */
interface Team {
  /** The agents that name it. */
  onDryRun: string[]
  /** Whether any names no provider, and so gets it while none is set up. */
  usesDefault: boolean
}

function teamOf(document: Project, top: string): Team {
  const team: Team = { onDryRun: [], usesDefault: false }
  for (const name of reachableAgents(document, top).keys()) {
    const agent = deploymentOf(document, name)
    if (agent?.model?.provider === DRY_RUN_PROVIDER) team.onDryRun.push(name)
    else if (agent && agent.model?.provider === undefined) team.usesDefault = true
  }
  return team
}

/** Dry run shows raw tool results, so it answers a live run only in local mode, and for a version published on it. */
export class DryRunRule {
  constructor(
    private readonly parts: {
      db: Db
      snapshots: SnapshotStore
      hasProvider(projectId: string): Promise<boolean>
      isLocalMode(): boolean
    },
  ) {}

  /** Why the runs that begin at `agent` fail, with the remedy. */
  async faultOf(live: LiveSnapshot, agent: string): Promise<string | undefined> {
    return this.fault(live, teamOf(live.document, agent), await this.parts.hasProvider(live.projectId))
  }

  /**
   * The models of one live run. If any agent of its team may not have Dry run, every agent is refused: a specialist's
   * failure would only go back to its caller, which would then answer the visitor without it, or quote the error.
   */
  guard(resolveModel: ResolveModel, live: LiveSnapshot, agent: string): ResolveModel {
    const team = teamOf(live.document, agent)
    return async (settings) => {
      const model = await resolveModel(settings)
      // Unless the agent names Dry run, its model tells whether there is a provider, so a real model costs no query.
      const hasProvider =
        settings?.provider === DRY_RUN_PROVIDER ? await this.parts.hasProvider(live.projectId) : !model.simulated
      const fault = await this.fault(live, team, hasProvider)
      if (fault) throw new BatonError('no-model', fault)
      return model
    }
  }

  /** For start-up: a line for each live project that has a trigger whose runs fail. */
  async warnings(): Promise<string[]> {
    const { db, snapshots, isLocalMode } = this.parts
    const rows = await db.$queryRaw<
      { id: string; name: string; version: number; hash: string; namesDryRun: boolean }[]
    >`
      SELECT p.id, p.name, v.number AS version, s.hash,
        strpos(s."documentJson", ${`"provider":"${DRY_RUN_PROVIDER}"`}) > 0 AS "namesDryRun"
      FROM "Project" p
      JOIN "Version" v ON v."projectId" = p.id AND v.number = p."liveVersion"
      JOIN "Snapshot" s ON s."projectId" = p.id AND s.hash = v."snapshotHash"
      ORDER BY p.name`

    const warnings: string[] = []
    for (const { id, name, version, hash, namesDryRun } of rows) {
      const hasProvider = await this.parts.hasProvider(id)
      if (hasProvider && (isLocalMode() || !namesDryRun)) continue
      const live = { ...(await snapshots.get(id, hash)), version }
      const triggers = Object.entries(live.document.triggers ?? {})
      const failing = new Map<string, string[]>()
      for (const [trigger, { agent }] of triggers) {
        const fault = await this.fault(live, teamOf(live.document, agent), hasProvider)
        if (fault) failing.set(fault, [...(failing.get(fault) ?? []), trigger])
      }
      for (const [fault, names] of failing) {
        const where = names.length < triggers.length ? ` on ${names.join(', ')}` : ''
        warnings.push(`The live project "${name}" cannot answer${where}. ${fault}`)
      }
    }
    return warnings
  }

  private async fault({ projectId, version }: LiveSnapshot, team: Team, hasProvider: boolean) {
    const { db, isLocalMode } = this.parts
    const lacksProvider = team.usesDefault && !hasProvider
    if (!isLocalMode()) {
      if (team.onDryRun.length > 0) {
        const remedy = `${hasProvider ? 'Choose' : 'Add a provider in Settings, choose'} a real model, and publish again.`
        return `Version ${version} has Dry run as the model of ${team.onDryRun.join(', ')}, and ${NOT_WITH_ACCOUNTS}. ${remedy}`
      }
      return lacksProvider
        ? `No model is connected, and ${NOT_WITH_ACCOUNTS}. ${ADD_PROVIDER} ${OR_LIFT_LIMIT}`
        : undefined
    }
    if (!lacksProvider || (await db.version.count({ where: { projectId, number: version, onDryRun: true } }))) {
      return undefined
    }
    return `No model is connected, and version ${version} was not published on Dry run. ${ADD_PROVIDER} For simulated replies, publish again.`
  }
}
