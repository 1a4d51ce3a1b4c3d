import { describeDifference, describeLeftOut, nameInWords } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import type { ComparisonHead, Report } from './use-comparisons.ts'

function sideLabel({ version, model, agent }: ComparisonHead['sides'][number]): string {
  const document = version === null ? 'Draft' : `v${version}`
  return model ? `${document} with ${model.name}${agent ? ` for ${nameInWords(agent)}` : ''}` : document
}

/** What each side is called. Two that are the same are numbered. */
export function sideLabels({ sides }: Pick<ComparisonHead, 'sides'>): [string, string] {
  const [before, after] = [sideLabel(sides[0]), sideLabel(sides[1])]
  return before === after ? [`${before} (1)`, `${after} (2)`] : [before, after]
}

export const comparisonLabel = (head: ComparisonHead): string =>
  `${sideLabels(head).join(' → ')}, on ${head.on === 'tests' ? 'the tests' : 'conversations'}`

export const nounOf = ({ on }: Pick<ComparisonHead, 'on'>): string => (on === 'tests' ? 'test' : 'conversation')

const TONES = { better: 'success', worse: 'danger', noise: 'warning', same: 'neutral' } as const

type Conclusion = { tone: (typeof TONES)[keyof typeof TONES]; headline: string; detail: string }

function findingOf(report: Report): Conclusion {
  const { difference, variants, cases, leftOut } = report
  const noun = nounOf(report)
  const [before, after] = sideLabels(report)
  if (leftOut && leftOut.tries === leftOut.of)
    return { tone: 'danger', headline: 'Nothing could be compared', detail: '' }
  if (difference.cases === 0) return { tone: 'neutral', headline: 'No result', detail: '' }
  // A side that cannot start, or whose every request is refused, would otherwise read as a finding about the team.
  const mute = [before, after].filter((_, side) => variants[side]?.passRate === 0 && variants[side].modelCalls === 0)
  if (mute.length > 0) {
    const detail = `Every ${noun} failed on ${mute.join(' and ')} before a model had answered. Open one to see the error.`
    return { tone: 'danger', headline: 'No model answered', detail }
  }
  const { verdict } = difference
  const { headline, detail } = describeDifference(difference, noun)
  const reworded = cases.filter((each) => each.verdict === 'same' && each.changes.length > 0).length
  const failing = cases.filter((each) => each.verdict === 'same' && each.scores?.[1] === 0).length
  const unjudged = cases.filter(({ isUnjudged }) => isUnjudged).length
  const details = [
    detail.replace(/\(p (.) /, '(p\u00a0$1\u00a0'),
    reworded > 0 && `${countOf(reworded, noun)} went differently, with neither side clearly better.`,
    failing > 0 && `${countOf(failing, noun)} failed on both sides.`,
    unjudged > 0 && `${countOf(unjudged, noun)} could not be judged, which does not count as a failure.`,
  ]
  return {
    tone: TONES[verdict],
    headline: verdict === 'better' || verdict === 'worse' ? `${after} is ${verdict} than ${before}` : headline,
    detail: details.filter(Boolean).join(' '),
  }
}

/** What a comparison that has ended says of its second side. */
export function conclusionOf(report: Report): Conclusion {
  const { cases, status, progress, repeat, leftOut } = report
  const noun = nounOf(report)
  const notJudged = cases.filter(({ verdict }) => verdict === 'not-judged').length
  const finding = findingOf(report)
  const details = [
    finding.detail,
    leftOut && describeLeftOut(leftOut, sideLabels(report), repeat > 1 ? 'tries' : `${noun}s`),
    notJudged > 0 && `${countOf(notJudged, noun)} changed, and could not be judged.`,
    status !== 'completed' && `It was ${status} after ${cases.length} of ${countOf(progress.total / repeat, noun)}.`,
  ]
  const detail = details.filter(Boolean).join(' ')
  if (!leftOut || leftOut.tries === leftOut.of) return { ...finding, detail }
  // What was left out may be just what the change has broken.
  return { tone: finding.tone === 'danger' ? 'danger' : 'warning', headline: `Incomplete: ${finding.headline}`, detail }
}
