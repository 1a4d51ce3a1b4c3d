import { differenceOf, leftOutOf, passRateOf, readJson, scoreOf, shiftOf } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Comparison } from '../../platform/database/generated/client.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import type { ComparisonStatus, Figures, Pair, Setup, Spent, TryResult, TrySummary } from './comparison-records.ts'

const LISTED = 50

const onEachSide = <T>(read: (side: 0 | 1) => T): Pair<T> => [read(0), read(1)]

/** A sum of costs is unknown if one of them is. */
function added<T extends Figures | Spent>(nothing: T, parts: T[]): T {
  const sumOf = (key: keyof T) =>
    parts.some((part) => part[key] === null) ? null : parts.reduce((sum, part) => sum + Number(part[key]), 0)
  return Object.fromEntries(Object.keys(nothing).map((key) => [key, sumOf(key as keyof T)])) as unknown as T
}

const NO_FIGURES: Figures = { ms: 0, modelCalls: 0, reusedCalls: 0, tokens: 0, cost: 0 }
const NOTHING_SPENT: Spent = { modelCalls: 0, reusedCalls: 0, cost: 0 }

function headOf({ id, status, createdAt, setupJson }: Comparison, project: ProjectHead) {
  const { draftHash, sides, ...setup } = readJson<Setup>(setupJson)
  return {
    id,
    ...setup,
    sides: onEachSide((side) => ({ version: sides[side].version, model: sides[side].model, agent: sides[side].agent })),
    status: status as ComparisonStatus,
    createdAt: createdAt.toISOString(),
    /** The draft has not changed since. */
    isCurrent: draftHash === project.draftHash,
  }
}

const counting = (tries: TrySummary[]) => tries.filter(({ outage }) => !outage)

const figuresOf = (tries: TrySummary[]) =>
  onEachSide((side) =>
    added(
      NO_FIGURES,
      tries.map(({ figures }) => figures[side]),
    ),
  )

/** `tries` are those that count. A case with none has no scores. */
function caseOf(name: string, title: string, tries: TrySummary[]) {
  const head = { name, title, tries: tries.length }
  if (tries.length === 0) return { ...head, scores: null, verdict: 'left-out' as const, changes: [], isUnjudged: false }
  const scores = onEachSide((side) => scoreOf(tries.map(({ outcomes }) => ({ outcome: outcomes[side] }))))
  const byScore = scores[1] > scores[0] ? 'better' : scores[1] < scores[0] ? 'worse' : 'same'
  const { verdict = byScore, changes = [] } = tries[0]?.judged ?? {}
  // A score counts only failures, so it may be too high if a check was not judged, as on Dry run.
  const isUnjudged = tries.some(({ outcomes }) => outcomes.includes('not-judged'))
  return { ...head, scores, verdict, changes, isUnjudged }
}

/** Reads what comparisons have found. */
export class ComparisonReports {
  constructor(private readonly db: Db) {}

  /** The latest, newest first. */
  async list(project: ProjectHead) {
    const where = { projectId: project.id }
    const rows = await this.db.comparison.findMany({ where, orderBy: { id: 'desc' }, take: LISTED })
    return rows.map((row) => headOf(row, project))
  }

  /** A case counts once all its tries have ended on both sides. A try with an outage counts only in what was spent. */
  async report(project: ProjectHead, id: number) {
    const comparison = await this.db.comparison.findFirst({ where: { projectId: project.id, id } })
    if (!comparison) return null
    const head = headOf(comparison, project)
    const rows = await this.db.comparisonCase.findMany({
      where: { comparisonId: id },
      orderBy: { position: 'asc' },
      select: { name: true, titleJson: true, summaryJson: true },
    })
    const byName = new Map<string, { title: string; tries: TrySummary[] }>()
    for (const { name, titleJson, summaryJson } of rows) {
      const entry = byName.get(name) ?? { title: readJson<string>(titleJson), tries: [] }
      if (summaryJson) entry.tries.push(readJson(summaryJson))
      byName.set(name, entry)
    }
    const all = [...byName.values()].flatMap(({ tries }) => tries)
    const ended = [...byName].filter(([, { tries }]) => tries.length === head.repeat)
    const tries = ended.flatMap(([, entry]) => entry.tries)
    const totals = figuresOf(counting(tries))
    const byCase = ended.map(([, entry]) => figuresOf(counting(entry.tries)))
    const shift = (key: keyof Figures) => shiftOf(byCase.map(([before, after]) => [before[key] ?? 0, after[key] ?? 0]))
    const cases = ended.map(([name, entry]) => caseOf(name, entry.title, counting(entry.tries)))
    const count = (wanted: string) => cases.filter(({ verdict }) => verdict === wanted).length
    return {
      ...head,
      progress: { done: all.length, total: rows.length },
      simulated: all.some(({ simulated }) => simulated),
      /** The figures are sums over the tries of `cases`. */
      variants: onEachSide((side) => ({
        ...passRateOf(cases.flatMap(({ scores }) => scores?.[side] ?? [])),
        ...totals[side],
      })),
      /** Times are not weighed if the first side's were taken earlier, under another load. */
      shifts: {
        ms: head.on === 'conversations' || totals[0].reusedCalls > 0 ? null : shift('ms'),
        cost: shift('cost'),
        tokens: shift('tokens'),
        modelCalls: shift('modelCalls'),
      },
      leftOut: leftOutOf(tries.map(({ outage }) => outage)),
      spent: added(
        NOTHING_SPENT,
        all.map(({ spent }) => spent),
      ),
      difference: differenceOf({
        better: count('better'),
        worse: count('worse'),
        cases: cases.length - count('not-judged') - count('left-out'),
      }),
      cases,
    }
  }

  /** Those of one case that have ended. */
  async tries(projectId: string, comparisonId: number, name: string) {
    const rows = await this.db.comparisonCase.findMany({
      where: { comparisonId, name, comparison: { projectId } },
      orderBy: { number: 'asc' },
    })
    return rows.flatMap(({ number, summaryJson, resultJson }) => {
      if (!summaryJson || !resultJson) return []
      const { attempts, judged } = readJson<TryResult>(resultJson)
      const { figures, outage } = readJson<TrySummary>(summaryJson)
      return { number, attempts, judged, figures, outage }
    })
  }
}
