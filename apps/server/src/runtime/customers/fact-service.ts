import type { FactStore, OpenFacts } from '@baton/engine'
import { BatonError, type CustomerProfile, type NewEvent, type RememberedFact, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Db, Tx } from '../../platform/database/database.ts'

export const factIdSchema = z.string().regex(/^\d{1,18}$/, "This is not a fact's id. Take one from the list of facts.")

/** Strict, or a mistyped key would erase them all. */
export const oneOrAllFacts = z.strictObject({ id: factIdSchema.optional().describe('Without it, all are erased') })

/** Whom a project's builders play in Agent Chat. A real customer's id is a hash, and so never this. */
export const draftCustomerId = (projectId: string): string => `draft:${projectId}`

const DRAFT_CUSTOMER: CustomerProfile = { kind: 'member', id: 'Agent Chat', isVerified: false }

const UNVERIFIED = 'Only a verified customer is remembered, and nothing proves who wrote this message.'
const IN_GROUP = 'Nobody is remembered in a group, where others read the answers.'

type Owner = { projectId: string; id: string }

async function factsOf(db: Db | Tx, customer: Owner): Promise<RememberedFact[]> {
  const rows = await db.customerFact.findMany({ where: { customerId: customer.id, customer }, orderBy: { id: 'asc' } })
  return rows.map((row) => ({ id: String(row.id), text: readJson(row.textJson), savedAt: row.createdAt.toISOString() }))
}

/** What the `remember` tool keeps. A customer of another project has no facts here. */
export class FactService {
  constructor(private readonly db: Db) {}

  list(projectId: string, customerId: string): Promise<RememberedFact[]> {
    return factsOf(this.db, { projectId, id: customerId })
  }

  /** Erases one fact or all, and returns those that are left. */
  async erase(projectId: string, customerId: string, factId?: string): Promise<RememberedFact[]> {
    const id = factId === undefined ? undefined : BigInt(factId)
    await this.db.customerFact.deleteMany({ where: { customerId, customer: { projectId }, id } })
    return this.list(projectId, customerId)
  }

  /** The engine's port. A run of the draft has none, unless it comes from Agent Chat. */
  forRun(run: { id: string; projectId: string; version: number | null }, first?: NewEvent): OpenFacts | undefined {
    const { projectId } = run
    const audience = first?.type === 'run.created' ? first.audience : undefined
    if (run.version === null) return audience === 'builder' ? () => this.ofDraft(projectId) : undefined
    return async () => {
      if (audience === 'group') return { withheld: IN_GROUP }
      const { customer } = (await this.db.run.findUnique({ where: { id: run.id }, select: { customer: true } })) ?? {}
      if (!customer || !readJson<CustomerProfile>(customer.profileJson).isVerified) return { withheld: UNVERIFIED }
      return this.store({ projectId, id: customer.id })
    }
  }

  private async ofDraft(projectId: string): Promise<FactStore> {
    const customer = { projectId, id: draftCustomerId(projectId) }
    const data = { ...customer, profileJson: writeJson(DRAFT_CUSTOMER) }
    await this.db.customer.createMany({ data, skipDuplicates: true })
    return this.store(customer)
  }

  private store(customer: Owner): FactStore {
    const texts = async (db: Db | Tx) => (await factsOf(db, customer)).map(({ text }) => text)
    const customerId = customer.id
    return {
      read: () => texts(this.db),
      change: (plan) =>
        this.db.$transaction(async (tx) => {
          const held = await tx.$queryRaw<
            unknown[]
          >`SELECT 1 FROM "Customer" WHERE id = ${customerId} FOR NO KEY UPDATE`
          if (held.length === 0) throw new BatonError('not-available', 'This customer has been erased.')
          const { add, remove } = plan(await texts(tx))
          if (remove) await tx.customerFact.deleteMany({ where: { customerId, textJson: writeJson(remove) } })
          if (add) await tx.customerFact.createMany({ data: { customerId, textJson: writeJson(add) } })
        }),
    }
  }
}
