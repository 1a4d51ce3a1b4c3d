import { randomUUID } from 'node:crypto'
import { BatonError, type Project, readJson, readProject, withoutLooks, writeJson } from '@baton/spec'
import { newErrors } from '@baton/spec/building'
import { mergeDocuments } from '@baton/spec/merge'
import type { Proposal as Row } from '../../platform/database/generated/client.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { TestOutcome, Tried } from '../building/bench.ts'

const MAX_TRIES = 20

/** Each with the hash of the document that it ran on. */
interface TriedSoFar {
  tries?: { runId: string; forkOf?: string; hash: string }[]
  tests?: { hash: string; outcomes: TestOutcome[] }
  /** What Improve has measured, in words. */
  figures?: { hash: string; text: string }
}

type Edit = (project: Project, draft: Project) => Project

const hashOf = (document: Project) => sha256(writeJson(withoutLooks(document)))

const proposalGone = () => new BatonError('proposal-closed', 'This proposal has been accepted or discarded.')

function viewOf({ id, baseJson, documentJson, triedJson }: Row) {
  const document = readJson<Project>(documentJson)
  const { tries = [], tests, figures } = readJson<TriedSoFar>(triedJson)
  const current = hashOf(document)
  return {
    id,
    base: readJson<Project>(baseJson),
    document,
    tests: tests?.hash === current ? tests.outcomes : null,
    figures: figures ? { text: figures.text, isCurrent: figures.hash === current } : null,
    tries: tries.map(({ hash, ...tried }) => ({ ...tried, isCurrent: hash === current })),
  }
}

/**
 * Keeps what the copilot has changed, beside the draft and never in it. Only the run that has its conversation's turn
 * writes a proposal, one call at a time.
 */
export class Proposals {
  constructor(private readonly parts: Pick<Runtime, 'db' | 'projects'>) {}

  async of(projectId: string, ownerId: string) {
    const row = await this.parts.db.proposal.findUnique({ where: { projectId_ownerId: { projectId, ownerId } } })
    return row && viewOf(row)
  }

  /** Returns the person's open proposal, which may be a new one. */
  async open(projectId: string, ownerId: string): Promise<{ id: string; document: Project }> {
    const { db, projects } = this.parts
    const draftJson = writeJson((await projects.get({ id: projectId })).document)
    const data = { id: randomUUID(), projectId, ownerId, baseJson: draftJson, documentJson: draftJson }
    await db.proposal.createMany({ data, skipDuplicates: true })
    const row = await db.proposal.findUnique({
      where: { projectId_ownerId: { projectId, ownerId } },
      select: { id: true },
    })
    if (!row) throw proposalGone()
    return { id: row.id, document: await this.read(row.id) }
  }

  /** Opens a proposal that is made already. Refused while the person has another. */
  async offer(projectId: string, ownerId: string, base: Project, document: Project, figures: string): Promise<void> {
    const open = await this.of(projectId, ownerId)
    if (open && hashOf(open.document) === hashOf(document)) return
    const triedJson = writeJson({ figures: { hash: hashOf(document), text: figures } } satisfies TriedSoFar)
    const data = { id: randomUUID(), projectId, ownerId, baseJson: writeJson(base), documentJson: writeJson(document) }
    const { count } = await this.parts.db.proposal.createMany({ data: { ...data, triedJson }, skipDuplicates: true })
    if (count === 0) {
      throw new BatonError('proposal-open', 'You have an open proposal. Accept or dismiss it on the Build page first.')
    }
  }

  /** With the edits that people have made to the draft meanwhile. */
  async read(id: string): Promise<Project> {
    return (await this.rebased(await this.row(id))).document
  }

  async change(id: string, edit: Edit): Promise<void> {
    await this.changeRow(await this.row(id), edit)
  }

  async note(id: string, document: Project, tried: Tried): Promise<void> {
    const row = await this.row(id)
    const record = readJson<TriedSoFar>(row.triedJson)
    const hash = hashOf(document)
    if ('tests' in tried) {
      const earlier = record.tests?.hash === hash ? record.tests.outcomes : []
      const byName = new Map([...earlier, ...tried.tests].map((outcome) => [outcome.name, outcome]))
      record.tests = { hash, outcomes: [...byName.values()] }
    } else record.tries = [...(record.tries ?? []), { ...tried, hash }].slice(-MAX_TRIES)
    await this.write(id, { triedJson: writeJson(record) })
    // What was tried may hold newer edits than what is stored.
    if (hash !== hashOf(readJson(row.documentJson)))
      await this.changeRow(row, (project) => project).catch(unlessRefused)
  }

  /** Whether there was one. */
  async delete(id: string, projectId: string, ownerId: string): Promise<boolean> {
    return (await this.parts.db.proposal.deleteMany({ where: { id, projectId, ownerId } })).count > 0
  }

  private async row(id: string): Promise<Row> {
    const row = await this.parts.db.proposal.findUnique({ where: { id } })
    if (!row) throw proposalGone()
    return row
  }

  private async changeRow(row: Row, edit: Edit): Promise<void> {
    const { draft, document } = await this.rebased(row)
    const edited = edit(document, draft)
    const [left] = newErrors(draft, edited)
    if (left) {
      const message = `Nothing was changed. The user has edited the project meanwhile, and your earlier changes no longer fit. Mend this too: ${left.path}: ${left.message}`
      throw new BatonError('invalid-change', message)
    }
    await this.write(row.id, { baseJson: writeJson(draft), documentJson: writeJson(edited) })
  }

  private async rebased({ projectId, baseJson, documentJson }: Row): Promise<{ draft: Project; document: Project }> {
    const { document: draft } = await this.parts.projects.get({ id: projectId })
    // As on the canvas: where both have rewritten the same words, the person's stand alone.
    const { document } = mergeDocuments(readJson(baseJson), readJson(documentJson), draft, { keepsBoth: false })
    return { draft, document: readProject(document) }
  }

  private async write(id: string, data: Partial<Row>): Promise<void> {
    await this.parts.db.proposal.updateMany({ where: { id }, data })
  }
}

function unlessRefused(error: unknown): void {
  if (!(error instanceof BatonError)) throw error
}
