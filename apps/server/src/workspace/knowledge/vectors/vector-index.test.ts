import { afterAll, expect, it } from 'vitest'
import { openInMemory } from '../../../platform/database/open-embedded.ts'
import { createKnowledge } from '../knowledge-service.ts'
import { compareAll } from './compare-all.ts'
import { VectorIndex } from './vector-index.ts'

const { db, close } = await openInMemory()
afterAll(close)
const index = new VectorIndex(db, 100)
const { sha256 } = await db.storedFile.create({ data: { sha256: 'file', size: 0, usedAt: new Date() } })

function vectorOf(seed: number, dimensions: number): number[] {
  const vector = Array.from({ length: dimensions }, (_, at) => Math.sin(seed * (1 + (at % 7)) * 12.9898 + at * at))
  const length = Math.hypot(...vector)
  return vector.map((value) => value / length)
}

/** A ready ingestion of the vectors from `seed` on, which no graph has yet. */
async function stored(seed: number, done: number, dimensions: number) {
  const data = { key: `${seed}/${dimensions}`, sha256, recipeJson: '', state: 'ready', done }
  const text = await db.ingestion.create({ data: { ...data, key: `text ${data.key}` } })
  const ingestion = await db.ingestion.create({ data: { ...data, sourceId: text.id } })
  const rows = Array.from({ length: done }, (_, number) => `{${vectorOf(seed + number, dimensions)}}`)
  await db.$executeRaw`
    INSERT INTO "PassageVector" SELECT ${ingestion.id}::int, place - 1, vector::real[]
    FROM string_to_table(${rows.join(' ')}::text, ' ') WITH ORDINALITY AS row(vector, place)`
  return ingestion
}

it("finds a small base's nearest beside a large one, before and after they are indexed, and renews a dead graph", async () => {
  const [large, small] = [await stored(1_000, 700, 8), await stored(0, 120, 8)]
  const question = vectorOf(1_003, 8)
  async function expectNearest() {
    for (const base of [large, small]) {
      const exact = await compareAll(db, [{ id: base.id, first: 0, last: base.done }], question, { hasPgvector: false })
      const numbers = (hits) => hits.slice(0, 5).map(({ id, number }) => [id, number])
      expect(numbers(await index.nearest([base], question))).toEqual(numbers(exact))
    }
  }
  await expectNearest()
  expect(await index.unindexed()).toEqual([large.id, small.id])
  await index.catchUp(large.id)
  await expectNearest()
  await index.catchUp(small.id)
  expect(await index.unindexed()).toEqual([])
  await expectNearest()

  // Only a search that goes through the graph can miss this.
  await db.$executeRaw`DELETE FROM "VectorGraph8" WHERE number = 3`
  expect((await index.nearest([large], question))[0].number).not.toBe(3)
  expect((await index.nearest([{ ...large, state: 'pending' }], question))[0].number).toBe(3)

  await db.ingestion.delete({ where: { id: large.id } })
  expect(await index.unindexed()).toEqual([small.id])
})

it('indexes vectors of more dimensions than pgvector does, by their signs, without embedding them again', async () => {
  const base = await stored(0, 320, 2_048)
  const queued = []
  const { knowledge, ingester } = createKnowledge({ db, queue: async (ingestions) => void queued.push(...ingestions) })
  await knowledge.mendVectorIndex()
  expect(queued).toContainEqual(expect.objectContaining({ id: base.id, state: 'pending' }))
  expect(await ingester.advance(base.id)).toEqual([])
  expect(await db.ingestion.findUnique({ where: { id: base.id } })).toMatchObject({ state: 'ready', done: 320 })
  expect(await index.unindexed()).not.toContain(base.id)
  expect((await index.nearest([base], vectorOf(77, 2_048)))[0]).toMatchObject({ number: 77, score: expect.closeTo(1) })
})
