import { totalTokens } from '@baton/spec'
import type { Figures } from './use-figures.ts'

type UsageRows = Figures['usage']

export const tokensOf = (rows: UsageRows): number => rows.reduce((sum, row) => sum + totalTokens(row), 0)

export type TokenCount = Extract<keyof UsageRows[number], `${string}Tokens`>

export const sumOf = (rows: UsageRows, count: TokenCount): number => rows.reduce((sum, row) => sum + row[count], 0)

/** Of the models that have a price. Null if none has. */
export const costOf = (rows: UsageRows): number | null =>
  rows.reduce<number | null>((sum, { cost }) => (cost === null ? sum : (sum ?? 0) + cost), null)

/** Of those that completed or failed. */
export const failureRate = ({ completed, failed }: { completed: number; failed: number }): number | null =>
  completed + failed > 0 ? failed / (completed + failed) : null

export const formatRate = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 2 }).format

export const formatCompact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 }).format

/** A run costs a fraction of a cent, so small sums keep two digits. */
export const costFormat = (currency: string) => (cost: number) =>
  cost.toLocaleString('en-US', {
    style: 'currency',
    currency,
    ...(cost > 0 && cost < 0.1 && { maximumSignificantDigits: 2 }),
  })

export const orDash = (value: number | null | undefined, format: (value: number) => string): string =>
  value === null || value === undefined ? '–' : format(value)
