import { checkValue, fitValue, isTooDeep, type JsonSchema, readJson } from '@baton/spec'

/** The stretches of a text that could be its JSON: all of it, a fenced block, or what lies between the outer brackets. */
function jsonCandidates(text: string): unknown[] {
  const fenced = text.split('```').flatMap((part, index) => (index % 2 ? part.replace(/^json\w?/i, '') : []))
  const between = (open: string, close: string) => text.slice(text.indexOf(open), text.lastIndexOf(close) + 1)
  return [text, ...fenced, between('{', '}'), between('[', ']')].flatMap((candidate) => {
    try {
      const value: unknown = readJson(candidate)
      return isTooDeep(value) ? [] : [value]
    } catch {
      return []
    }
  })
}

/** Reads a model's text as a value of `type`, or says how it misses the type. */
export function readAnswer(text: string, type: JsonSchema): { value: unknown } | { fault: string } {
  const candidates = jsonCandidates(text)
  if (type.type === 'string' || Array.isArray(type.enum)) candidates.push(text.trim())
  const faults: string[] = []
  // One that fits as it stands goes before any that has to be mended.
  for (const read of [(value: unknown) => value, (value: unknown) => fitValue(type, value)]) {
    for (const value of candidates.map(read)) {
      const fault = checkValue(type, value)
      if (!fault) return { value }
      faults.push(fault)
    }
  }
  return { fault: faults[candidates.length] ?? 'it is not JSON' }
}
