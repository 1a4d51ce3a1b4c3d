import { type RunFile, readJson, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { type ZipEntry, zipStream } from '../../platform/files/zip-stream.ts'
import type { FactService } from '../customers/fact-service.ts'
import { filesNamedBy } from '../files/conversation-files.ts'
import type { RunStore } from '../log/run-store.ts'
import type { ConversationDirectory } from '../search/conversation-directory.ts'
import type { SearchIndex } from '../search/search-index.ts'
import { publicLine } from '../transcripts/public-line.ts'
import type { TranscriptService } from '../transcripts/transcript-service.ts'
import { type CustomersConversation, conversationsOf } from './conversations-of.ts'
import { withoutRecalled } from './without-recalled.ts'

/** Of each agent. Its turns are numbered without gaps. */
const TURNS_AT_ONCE = 50

interface Parts {
  db: Db
  store: RunStore
  files: FileStore
  facts: FactService
  searchIndex: SearchIndex
  directory: ConversationDirectory
  transcripts: TranscriptService
}

/** The text of an object whose last key holds a list, written an item at a time. */
async function* withList(head: object, key: string, items: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield writeJson({ ...head, [key]: [] }, 2).replace(/\]\s*\}$/, '')
  let separator = '\n    '
  for await (const item of items) {
    yield separator + writeJson(item, 2).replaceAll('\n', '\n    ')
    separator = ',\n    '
  }
  yield '\n  ]\n}\n'
}

const plainName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')

/** In a group's chat, only their own runs are theirs. Its memory is of everybody. */
async function* entriesOfConversation(parts: Parts, customerId: string, conversation: CustomersConversation) {
  const { db, store, files, transcripts } = parts
  const { id, channel, sessionId, isShared } = conversation
  const runIds: string[] = []
  const named = new Map<string, RunFile>()
  async function* lines() {
    for await (const line of transcripts.lines(id, isShared ? customerId : undefined)) {
      runIds.push(line.runId)
      yield publicLine(line)
    }
  }
  async function* log(runId: string) {
    for (let page = await store.page(runId, 0); ; page = await store.page(runId, page.events.at(-1)?.seq ?? 0)) {
      for (const event of isShared ? page.events.map(withoutRecalled) : page.events) {
        for (const file of filesNamedBy(event)) named.set(file.sha256, file)
        yield `${writeJson(event)}\n`
      }
      await breathe()
      if (!page.hasMore) return
    }
  }
  async function* memory() {
    for (let from = 0; ; from += TURNS_AT_ONCE) {
      const where = { conversationId: id, number: { gte: from, lt: from + TURNS_AT_ONCE } }
      const turns = await db.memoryTurn.findMany({ where, orderBy: { number: 'asc' } })
      if (turns.length === 0) return
      for (const { agentId, messagesJson, summaryJson } of turns) {
        yield { agentId, messages: readJson(messagesJson), summary: summaryJson ? readJson(summaryJson) : undefined }
      }
    }
  }

  const folder = `conversations/${id}`
  yield [`${folder}/transcript.json`, withList({ id, sessionId, channel }, 'lines', lines())] satisfies ZipEntry
  if (!isShared) {
    const stateJson = (await db.conversation.findUnique({ where: { id }, select: { stateJson: true } }))?.stateJson
    const state = stateJson ? readJson(stateJson) : undefined
    yield [`${folder}/memory.json`, withList({ state }, 'turns', memory())] satisfies ZipEntry
  }
  for (const runId of runIds) yield [`${folder}/runs/${runId}.jsonl`, log(runId)] satisfies ZipEntry
  for (const { sha256 } of await db.conversationFile.findMany({
    where: { conversationId: id, file: { complete: true } },
  })) {
    const name = named.get(sha256)?.name ?? (isShared ? undefined : 'file')
    if (name === undefined) continue
    const { bytes } = await files.getHeld(id, sha256)
    yield [`${folder}/files/${sha256.slice(0, 12)}-${plainName(name)}`, bytes] satisfies ZipEntry
  }
}

/** A zip of all that is held on one customer. It rejects before the first byte if there is no such customer. */
export async function exportCustomer(parts: Parts, projectId: string, customerId: string) {
  const { db, directory, facts, searchIndex } = parts
  await searchIndex.catchUp()
  const customer = await directory.customer(projectId, customerId)
  async function* entries(): AsyncGenerator<ZipEntry> {
    yield ['customer.json', [writeJson({ ...customer, facts: await facts.list(projectId, customerId) }, 2)]]
    for (const conversation of await conversationsOf(db, customerId)) {
      yield* entriesOfConversation(parts, customerId, conversation)
    }
  }
  return zipStream(entries())
}
