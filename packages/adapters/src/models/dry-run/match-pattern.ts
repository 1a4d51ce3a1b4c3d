import RandExp from 'randexp'

/** A short text that matches a regular expression, and the same one each time. Empty if the pattern is beyond it. */
export function matchPattern(pattern: string, minLength: number): string {
  try {
    const generator = new RandExp(pattern)
    let text = ''
    let choices = 0
    for (const extra of [0, minLength]) {
      generator.randInt = (from, to) => {
        // Nested repetitions multiply.
        if (++choices > 10_000) throw new RangeError('The pattern asks for too long a text')
        return Math.min(to, from + extra)
      }
      text = generator.gen()
      if (text.length >= minLength) break
    }
    return text
  } catch {
    return ''
  }
}
