import { BatonError, compilePattern } from '@baton/spec'
import type { Detector, Range } from './detector.ts'

/** Errs towards yes: any escape but the plainest, a negated or named class, the flag `s`, or a control character. */
const MAY_MATCH_LINE_BREAK = /\\(?![dwSbB])[a-zA-Z\d]|\[[\^:]|\[\]|\(\?[a-zA-Z-]*s|\p{Cc}/u

function compile(pattern: string): ReturnType<typeof compilePattern> {
  try {
    return compilePattern(pattern)
  } catch (error) {
    throw new BatonError('invalid-guardrail', `The guardrail's pattern cannot be read: ${(error as Error).message}`)
  }
}

export function createPatternDetector(pattern: string): Detector {
  const compiled = compile(pattern)
  const staysInLine = !MAY_MATCH_LINE_BREAK.test(pattern)
  return {
    find(text, metered) {
      const ranges: Range[] = []
      // One search is linear, but each may read to the end of the text, as that for `a*b|a` does.
      for (const matcher = compiled.matcher(text); metered(() => matcher.find()); ) {
        if (matcher.end() > matcher.start()) ranges.push({ start: matcher.start(), end: matcher.end() })
      }
      return ranges
    },
    unsettledFrom: (text) => (staysInLine ? text.lastIndexOf('\n') + 1 : 0),
  }
}
