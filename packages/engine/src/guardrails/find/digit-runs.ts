import { type Range, rangeOf } from './detector.ts'

/** Groups of digits, each with only a short gap to the next. */
export interface DigitRun extends Range {
  groups: Range[]
  digits: number
}

/** `gap` must match every beginning of a gap too, since a stream may stop inside one. */
export function* digitRuns(text: string, gap: RegExp): Generator<DigitRun> {
  let run: DigitRun | undefined
  for (const match of text.matchAll(/\d+/g)) {
    const group = rangeOf(match)
    if (run && !gap.test(text.slice(run.end, group.start))) {
      yield run
      run = undefined
    }
    run ??= { ...group, groups: [], digits: 0 }
    run.groups.push(group)
    run.end = group.end
    run.digits += match[0].length
  }
  if (run) yield run
}

/** The start of the first run that may still grow, or has `digits` and is not yet followed by `context` characters. */
export function firstOpenRun(text: string, gap: RegExp, digits: number, context: number): number {
  for (const run of digitRuns(text, gap)) {
    const following = text.length - run.end
    if (following >= context) continue
    if (run.digits >= digits || following === 0 || gap.test(text.slice(run.end))) return run.start
  }
  return text.length
}

/** The stretches of whole groups that begin with the group `first` and have `min` to `max` digits, longest first. */
export function stretchesFrom(groups: Range[], first: number, min: number, max: number): Range[][] {
  const stretches: Range[][] = []
  let digits = 0
  for (let last = first; digits <= max; last++) {
    const group = groups[last]
    if (!group) break
    digits += group.end - group.start
    if (digits >= min && digits <= max) stretches.unshift(groups.slice(first, last + 1))
  }
  return stretches
}

export const spanOf = (groups: Range[]): Range => ({ start: groups[0]?.start ?? 0, end: groups.at(-1)?.end ?? 0 })

/** One number may be broken at the end of a line. What runs over three lines is a column of numbers. */
export const isColumn = (written: string): boolean => /\n.*\d.*\n/s.test(written)
