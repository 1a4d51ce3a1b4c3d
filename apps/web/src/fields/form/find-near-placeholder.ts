const BRACED = /\{\{\s*([$#]?[\w.-]{1,130}#?)\s*\}\}|(?<!\{)\$?\{([\w.-]{1,130})\}/g

/**
 * The first text in braces that names one of `names` and is no placeholder, so that the model would get it as it is:
 * `{{ orderId }}`, `{orderId}` or `{{ $vars.orderId }}` for `{{ vars.orderId }}`.
 */
export function findNearPlaceholder(text: string, names: string[]): { written: string; meant: string } | undefined {
  for (const [written, inDouble, inSingle = ''] of text.matchAll(BRACED)) {
    if (inDouble && names.includes(inDouble)) continue
    const wanted = (inDouble ?? inSingle).replace(/[$#]/g, '')
    const name = names.find((each) => each === wanted) ?? names.find((each) => each.endsWith(`.${wanted}`))
    if (name) return { written, meant: `{{ ${name} }}` }
  }
  return undefined
}
