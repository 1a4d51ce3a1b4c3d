export interface Range {
  start: number
  end: number
}

/** Runs a step of a search that some texts make slow. It throws once such steps have had their time. */
export type Metered = <T>(step: () => T) => T

/** Finds one kind of thing in folded text. */
export interface Detector {
  /** The ranges may overlap, and come in any order. */
  find(text: string, metered: Metered): Range[]
  /** No continuation of the text adds, changes or removes a range that starts before this index. */
  unsettledFrom(text: string): number
}

export const rangeOf = (match: RegExpExecArray): Range => ({ start: match.index, end: match.index + match[0].length })

export const textBefore = (text: string, index: number, length: number): string =>
  text.slice(Math.max(0, index - length), index)

/** Where the characters of one class begin that lead up to `end`. A `[…]+$` would take quadratic time. */
export function startOfRun(text: string, end: number, character: RegExp): number {
  let start = end
  while (start > 0 && character.test(text.charAt(start - 1))) start--
  return start
}
