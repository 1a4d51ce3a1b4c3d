import { embedTexts, type OutboundClient, type PassageBatch, type Provider, readPassages } from '@baton/adapters'
import { ModelError } from '@baton/engine'
import { BatonError, readJson, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { Ingestion, Prisma } from '../../platform/database/generated/client.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { gapOf } from './file-status.ts'
import { type TextRecipe, type VectorRecipe, vectorRecipe } from './recipes.ts'
import type { VectorIndex } from './vectors/vector-index.ts'
import { BLOCK_PASSAGES, type WordIndex } from './words/word-index.ts'

const MAX_ATTEMPTS = 10
const EMBEDDING_BATCH = 32
/** A page's number says nothing of its subject. */
const NUMBERED_PLACE = /^(?:Page|Slide) \d+(?: › |$)/

const CAN_GO_ON = { state: 'pending', OR: [{ sourceId: null }, { source: { state: 'ready' } }] }

/** Reading takes the processor, and embedding waits for a provider, so each has its own queue. */
export const ingestionJobs = (ingestions: Ingestion[], projectId?: string) =>
  (['readings', 'embeddings'] as const).map((queue) => {
    const own = ingestions.filter(({ sourceId }) => (sourceId === null) === (queue === 'readings'))
    return [queue, own.map(({ id }) => ({ data: { id }, singletonKey: String(id), projectId }))] as const
  })

export interface IngesterResources {
  db: Db
  files: FileStore
  words: WordIndex
  vectors: VectorIndex
  providers(): Promise<Provider[]>
  outbound: OutboundClient
}

/** Reads and embeds files. What it writes is the same whoever writes it, so a process that dies costs only time. */
export class Ingester {
  private readonly db: Db

  constructor(private readonly resources: IngesterResources) {
    this.db = resources.db
  }

  /**
   * Reads a file, or embeds one batch of its passages, so that files take turns. Returns the ingestions that can go on
   * after that. Rejects if it is to be tried again.
   */
  async advance(id: number, retries = 0, signal?: AbortSignal): Promise<Ingestion[]> {
    const job = await this.db.ingestion.findFirst({ where: { id, ...CAN_GO_ON } })
    try {
      if (job && retries > MAX_ATTEMPTS) throw new BatonError('interrupted', 'It was interrupted too often. Try again.')
      if (job) await (job.sourceId ? this.embedBatch(job, signal) : this.read(job, signal))
    } catch (error) {
      signal?.throwIfAborted()
      const mayPass = error instanceof ModelError ? error.retryable : !(error instanceof BatonError)
      const state = mayPass && retries + 1 < MAX_ATTEMPTS ? 'pending' : 'failed'
      await this.update({ id }, { state, errorJson: writeJson((error as Error).message) })
      if (state === 'pending') throw error
    }
    return this.unfinished({ OR: [{ id }, { sourceId: id }] })
  }

  unfinished(among: Prisma.IngestionWhereInput = {}): Promise<Ingestion[]> {
    return this.db.ingestion.findMany({ where: { AND: [among, CAN_GO_ON] }, orderBy: { id: 'asc' } })
  }

  private async update({ id }: { id: number }, data: Prisma.IngestionUpdateManyMutationInput): Promise<void> {
    await this.db.ingestion.updateMany({ where: { id, state: 'pending' }, data })
  }

  private async read(job: Ingestion, signal: AbortSignal | undefined): Promise<void> {
    const { format }: TextRecipe = readJson(job.recipeJson)
    const { bytes } = await this.resources.files.get(job.sha256)
    const waiting: PassageBatch['passages'] = []
    let done = 0
    let gap: string | undefined
    const storeBlock = async (progress: number) => {
      const first = done
      const block = waiting.splice(0, BLOCK_PASSAGES)
      done += block.length
      if (done > job.done && block.length > 0) await this.store(job, first, block, progress)
    }
    for await (const { passages, progress, barePages } of readPassages(format, bytes, signal)) {
      signal?.throwIfAborted()
      gap = gapOf(barePages)
      waiting.push(...passages)
      while (waiting.length >= BLOCK_PASSAGES) await storeBlock(progress)
    }
    await storeBlock(1)
    await this.update(job, { state: 'ready', done, progress: 1, errorJson: gap ? writeJson(gap) : null })
  }

  private async store(
    { id, recipeJson }: Ingestion,
    first: number,
    passages: PassageBatch['passages'],
    progress: number,
  ): Promise<void> {
    const { language }: TextRecipe = readJson(recipeJson)
    const rows = passages.map(({ location, text }, index) => ({
      number: first + index,
      location,
      // Browsers and models do not take Unicode's own separators for line breaks.
      text: text.replace(/[\u2028\u2029]/g, '\n'),
    }))
    await this.db.$executeRaw`
      INSERT INTO "Passage"
      SELECT ${id}::int, * FROM json_to_recordset(${writeJson(rows)}::text::json) AS row(number int, location text, text text)
      ON CONFLICT DO NOTHING`
    await breathe()
    const headed = passages.map(({ location = '', text }) => ({ heading: location.replace(NUMBERED_PLACE, ''), text }))
    const increment = await this.resources.words.add({ id, first }, headed, language)
    await this.db.ingestion.updateMany({
      where: { id, state: 'pending', done: first },
      data: { done: first + passages.length, wordCount: { increment }, progress, errorJson: null },
    })
    await breathe()
  }

  private async embedBatch(job: Ingestion, signal: AbortSignal | undefined): Promise<void> {
    const source = await this.db.ingestion.findUniqueOrThrow({ where: { id: job.sourceId ?? 0 } })
    const done = Math.min(job.done + EMBEDDING_BATCH, source.done)
    const passages = await this.db.passage.findMany({
      where: { ingestionId: source.id, number: { gte: job.done, lt: done } },
      orderBy: { number: 'asc' },
    })
    const texts = passages.map(({ location, text }) => (location ? `${location}\n${text}` : text))
    const vectors = texts.length > 0 ? await this.embed(job, texts, signal) : []
    await this.db.$executeRaw`
      INSERT INTO "PassageVector"
      SELECT ${job.id}::int, ${job.done}::int + position - 1, vector::real[]
      FROM json_array_elements_text(${writeJson(vectors.map((vector) => `{${vector}}`))}::text::json)
        WITH ORDINALITY AS row(vector, position)
      ON CONFLICT DO NOTHING`
    await this.resources.vectors.catchUp(job.id, signal)
    const state = done === source.done ? 'ready' : 'pending'
    await this.update(job, { state, done, progress: done / (source.done || 1), errorJson: null })
  }

  private async embed(
    { recipeJson }: Ingestion,
    texts: string[],
    signal: AbortSignal | undefined,
  ): Promise<number[][]> {
    const { name: model }: VectorRecipe = readJson(recipeJson)
    const { providers, outbound } = this.resources
    const provider = (await providers()).find((each) => writeJson(vectorRecipe(each, model)) === recipeJson)
    if (!provider) throw new BatonError('unknown-provider', 'Its provider was changed or deleted meanwhile. Try again.')
    return embedTexts(texts, { provider, model, outbound, signal })
  }
}
