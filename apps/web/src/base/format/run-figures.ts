import { totalTokens, type Usage } from '@baton/spec'
import { countOf } from './count-of.ts'

const UNITS = [
  { name: 'd', seconds: 86_400 },
  { name: 'h', seconds: 3_600 },
  { name: 'min', seconds: 60 },
  { name: 's', seconds: 1 },
]

export function formatDuration(ms: number, units = 2): string {
  if (ms < 99.5) return `${Math.round(ms)} ms`
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`
  let rest = Math.round(ms / 1000)
  const first = UNITS.findIndex(({ seconds }) => rest >= seconds)
  return UNITS.slice(first, first + units)
    .flatMap(({ name, seconds }) => {
      const amount = Math.floor(rest / seconds)
      rest %= seconds
      return amount > 0 ? `${amount} ${name}` : []
    })
    .join(' ')
}

/** For a narrow column: one unit only. */
export const formatRoughDuration = (ms: number): string => formatDuration(ms, 1)

export const formatNumber = (value: number): string => value.toLocaleString('en-US')

/** Empty where the model's server counted none. */
export const formatTokens = (usage: Usage): string =>
  totalTokens(usage) > 0 ? countOf(totalTokens(usage), 'token') : ''

/** The tokens of the two totals that are counted apart, where there are any. */
export const tokenShares = ({ cachedTokens, cacheWriteTokens, reasoningTokens }: Usage): string[] =>
  Object.entries({ cached: cachedTokens, 'written to cache': cacheWriteTokens, reasoning: reasoningTokens }).flatMap(
    ([words, count]) => (count ? `${formatNumber(count)} ${words}` : []),
  )

export const joinFigures = (...figures: (string | false | undefined)[]): string => figures.filter(Boolean).join(' · ')

const momentFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

export const formatMoment = (iso: string): string => momentFormat.format(new Date(iso))

const shortMomentFormat = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})

export const formatShortMoment = (iso: string): string => shortMomentFormat.format(new Date(iso))
