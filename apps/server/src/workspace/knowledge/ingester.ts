import { embedTexts, type OutboundClient, type Provider, readPassages } from '@baton/adapters'
import { ModelError } from '@baton/engine'
import { BatonError, readJson, writeJson } from '@baton/spec'
import { breathe } from '../../platform/database/breathe.ts'
import type { Db } from '../../platform/database/database.ts'
import type { Ingestion, Prisma } from '../../platform/database/generated/client.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { gapOf } from './file-status.ts'
import { type TextRecipe, type VectorRecipe, vectorRecipe } from './recipes.ts'
import { searchWords } from './search-words.ts'

const LEASE_SECONDS = 15
const MAX_ATTEMPTS = 10
const MAX_PAUSE_SECONDS = 300
const EMBEDDING_BATCH = 32

export interface IngesterResources {
  db: Db
  files: FileStore
  providers(): Promise<Provider[]>
  outbound: OutboundClient
}

/**
 * Works off pending ingestions. A process leases one at a time for each stage, and what it writes is the same whoever
 * writes it, so a process that dies or loses its lease costs only time.
 */
export class Ingester {
  private readonly db: Db

  constructor(private readonly resources: IngesterResources) {
    this.db = resources.db
  }

  /** Reads files until none is due. */
  readDue(signal?: AbortSignal): Promise<void> {
    return this.workOff('text', signal, (job) => this.read(job, signal))
  }

  /** Embeds passages until none is due. Files take turns, a batch each. */
  embedDue(signal?: AbortSignal): Promise<void> {
    return this.workOff('vectors', signal, (job) => this.embedBatch(job, signal))
  }

  private async workOff(
    stage: 'text' | 'vectors',
    signal: AbortSignal | undefined,
    work: (job: Ingestion) => Promise<void>,
  ): Promise<void> {
    while (!signal?.aborted) {
      const [job] = await this.db.$queryRaw<Ingestion[]>`
        UPDATE "Ingestion" SET attempts = attempts + 1, "dueAt" = now() + make_interval(secs => ${LEASE_SECONDS})
        WHERE id = (
          SELECT job.id FROM "Ingestion" job LEFT JOIN "Ingestion" source ON source.id = job."sourceId"
          WHERE job.state = 'pending' AND job."dueAt" <= now() + interval '1 ms'
            AND CASE WHEN ${stage} = 'text' THEN source.id IS NULL ELSE source.state = 'ready' END
          ORDER BY job."dueAt", job.id LIMIT 1 FOR UPDATE OF job SKIP LOCKED)
        RETURNING *`
      if (!job) return
      // A renewal that fails only lets another process do the same work.
      const renewal = setInterval(() => this.putOff(job, LEASE_SECONDS).catch(() => {}), (LEASE_SECONDS * 1000) / 3)
      let pauseSeconds = 0
      try {
        if (job.attempts > MAX_ATTEMPTS) throw new BatonError('interrupted', 'It was interrupted too often. Try again.')
        await work(job)
      } catch (error) {
        if (!signal?.aborted) pauseSeconds = await this.fail(job, error as Error)
      } finally {
        clearInterval(renewal)
      }
      await this.putOff(job, pauseSeconds)
      await breathe()
    }
  }

  /** Returns how long to wait before the next try. */
  private async fail(job: Ingestion, error: Error): Promise<number> {
    const mayPass = error instanceof ModelError ? error.retryable : !(error instanceof BatonError)
    const state = mayPass && job.attempts < MAX_ATTEMPTS ? 'pending' : 'failed'
    await this.update(job, { state, errorJson: writeJson(error.message) })
    const askedSeconds = error instanceof ModelError ? (error.retryAfterMs ?? 0) / 1000 : 0
    return Math.min(Math.max(2 ** job.attempts, askedSeconds), MAX_PAUSE_SECONDS)
  }

  private async putOff({ id }: Ingestion, seconds: number): Promise<void> {
    await this.db
      .$executeRaw`UPDATE "Ingestion" SET "dueAt" = now() + make_interval(secs => ${seconds}) WHERE id = ${id}`
  }

  private async update({ id }: Ingestion, data: Prisma.IngestionUpdateManyMutationInput): Promise<void> {
    await this.db.ingestion.updateMany({ where: { id, state: 'pending' }, data })
  }

  private async read(job: Ingestion, signal: AbortSignal | undefined): Promise<void> {
    const { format, language }: TextRecipe = readJson(job.recipeJson)
    const { bytes } = await this.resources.files.get(job.sha256)
    let done = 0
    let gap: string | undefined
    for await (const { passages, progress, barePages } of readPassages(format, bytes, signal)) {
      signal?.throwIfAborted()
      gap = gapOf(barePages)
      const first = done
      done += passages.length
      if (done <= job.done) continue
      const rows = passages.map(({ location, text }, index) => ({
        number: first + index,
        location,
        text,
        // A page's number says nothing of its subject.
        heading: format === 'pdf' ? '' : searchWords(location ?? '', language),
        words: searchWords(text, language),
      }))
      await this.db.$executeRaw`
        INSERT INTO "Passage"
        SELECT ${job.id}::int, number, location, text,
          setweight(to_tsvector(${language}::text::regconfig, heading), 'A') || to_tsvector(${language}::text::regconfig, words)
        FROM json_to_recordset(${writeJson(rows)}::text::json)
          AS row(number int, location text, text text, heading text, words text)
        ON CONFLICT DO NOTHING`
      await this.update(job, { done, progress, attempts: 0, errorJson: null })
      await breathe()
    }
    await this.update(job, { state: 'ready', done, progress: 1, errorJson: gap ? writeJson(gap) : null })
  }

  private async embedBatch(job: Ingestion, signal: AbortSignal | undefined): Promise<void> {
    const { name: model }: VectorRecipe = readJson(job.recipeJson)
    const { providers, outbound } = this.resources
    const provider = (await providers()).find((each) => writeJson(vectorRecipe(each, model)) === job.recipeJson)
    if (!provider) throw new BatonError('unknown-provider', 'Its provider was changed or deleted meanwhile. Try again.')

    const source = await this.db.ingestion.findUniqueOrThrow({ where: { id: job.sourceId ?? 0 } })
    const done = Math.min(job.done + EMBEDDING_BATCH, source.done)
    const passages = await this.db.passage.findMany({
      where: { ingestionId: source.id, number: { gte: job.done, lt: done } },
      orderBy: { number: 'asc' },
    })
    const texts = passages.map(({ location, text }) => (location ? `${location}\n${text}` : text))
    const vectors = texts.length > 0 ? await embedTexts(texts, { provider, model, outbound, signal }) : []
    await this.db.$executeRaw`
      INSERT INTO "PassageVector"
      SELECT ${job.id}::int, ${job.done}::int + position - 1, vector::real[]
      FROM json_array_elements_text(${writeJson(vectors.map((vector) => `{${vector}}`))}::text::json)
        WITH ORDINALITY AS row(vector, position)
      ON CONFLICT DO NOTHING`
    const state = done === source.done ? 'ready' : 'pending'
    await this.update(job, { state, done, progress: done / (source.done || 1), attempts: 0, errorJson: null })
  }
}
