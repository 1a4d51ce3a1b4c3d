import { BatonError, didYouMean } from '@baton/spec'

/** A mistyped option would otherwise be ignored in a program without types. */
export function assertKeys(given: object, known: readonly string[], owner: string): void {
  const stray = Object.keys(given).find((key) => !known.includes(key))
  if (stray === undefined) return
  const remedy = didYouMean(stray, known, `It takes: ${known.join(', ')}.`)
  throw new BatonError('unknown-key', `${owner} has no option "${stray}". ${remedy}`)
}
