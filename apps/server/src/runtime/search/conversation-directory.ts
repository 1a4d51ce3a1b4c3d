import { BatonError } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { isListed } from '../log/conversation-address.ts'
import { isId } from '../log/run-store.ts'
import type { ConversationFilter } from './conversation-filter.ts'
import { describeHits, readCustomer } from './describe-hits.ts'
import { findConversations } from './find-conversations.ts'
import type { SearchIndex } from './search-index.ts'
import { exactTerm, wordsOfQuery } from './terms.ts'

/** As many as may share an email address: one for each site and service. */
const MAX_CUSTOMERS = 50

export type ListedConversation = Awaited<ReturnType<ConversationDirectory['get']>>

/** Lists and finds a project's conversations and customers. */
export class ConversationDirectory {
  constructor(
    private readonly db: Db,
    private readonly index: SearchIndex,
  ) {}

  async list(filter: ConversationFilter) {
    const { projectId, search = '', cursor } = filter
    const isNewSearch = search.trim() !== '' && !cursor
    // What was written a moment ago is found without waiting for the job.
    const isIndexing = isNewSearch && (await this.index.indexNewest()).hasMore
    const { hits, ...page } = await findConversations(this.db, filter)
    return {
      conversations: await describeHits(this.db, projectId, hits, wordsOfQuery(search)),
      customers: isNewSearch ? await this.customersWithKey(projectId, search) : [],
      isIndexing,
      ...page,
    }
  }

  /** By its own id, or that of one of its runs. */
  async get(projectId: string, id: string) {
    const run = isId(id) ? await this.db.run.findUnique({ where: { id }, select: { conversationId: true } }) : undefined
    const hits = isId(id) ? [{ conversationId: run?.conversationId ?? id, runId: null }] : []
    const [found] = await describeHits(this.db, projectId, hits)
    if (found && isListed(found)) return found
    throw new BatonError('conversation-not-found', 'There is no such conversation. It may have been deleted.')
  }

  /** Misses nobody, so after an upgrade it may take a while. */
  async findCustomers(projectId: string, idEmailOrPhone: string) {
    await this.index.catchUp()
    return this.customersWithKey(projectId, idEmailOrPhone)
  }

  async customer(projectId: string, id: string) {
    const row = await this.db.customer.findFirst({ where: { id, projectId } })
    if (!row) throw new BatonError('customer-not-found', 'There is no such customer. They may have been erased.')
    return readCustomer(id, row.profileJson)
  }

  private async customersWithKey(projectId: string, text: string) {
    const rows = await this.db.customerKey.findMany({
      where: { key: exactTerm(projectId, text) },
      include: { customer: true },
      take: MAX_CUSTOMERS,
    })
    return rows.map(({ customer }) => readCustomer(customer.id, customer.profileJson))
  }
}
