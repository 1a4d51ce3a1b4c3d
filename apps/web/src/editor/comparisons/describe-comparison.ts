import { describeDifference, nameInWords } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import type { ComparisonHead, Report } from './use-comparisons.ts'

export function sideLabel({ version, model, agent }: ComparisonHead['sides'][number]): string {
  const document = version === null ? 'Draft' : `v${version}`
  return model ? `${document} with ${model.name}${agent ? ` for ${nameInWords(agent)}` : ''}` : document
}

export const nounOf = ({ on }: Pick<ComparisonHead, 'on'>): string => (on === 'tests' ? 'test' : 'conversation')

const TONES = { better: 'success', worse: 'danger', noise: 'warning', same: 'neutral' } as const

/** What a comparison that has ended says of its second side. */
export function conclusionOf(report: Report) {
  const { difference, cases, status, progress, repeat } = report
  const noun = nounOf(report)
  const notJudged = cases.length - difference.cases
  const notes = [
    notJudged > 0 && `${countOf(notJudged, noun)} changed, and could not be judged.`,
    status !== 'completed' && `It was ${status} after ${cases.length} of ${countOf(progress.total / repeat, noun)}.`,
  ]
  const { headline, detail } =
    difference.cases > 0 ? describeDifference(difference, noun) : { headline: 'No result', detail: '' }
  return { tone: TONES[difference.verdict], headline, detail: [detail, ...notes].filter(Boolean).join(' ') }
}
