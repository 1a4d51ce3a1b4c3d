/** Quotes and comments come first, so that nothing inside them is taken for a parameter or the statement's end. */
const TOKEN = new RegExp(
  [
    /(?<comment>--.*|\/\*[\s\S]*?(?:\*\/|$))/,
    /[eE]'(?:[^'\\]|\\[\s\S]|'')*'?|'[^']*'?|"[^"]*"?/,
    /(?<tag>\$(?:[A-Za-z_]\w*)?\$)[\s\S]*?(?:\k<tag>|$)/,
    /(?<numbered>\$\d+)/,
    // A cast has two colons, and a slice such as [1:n] has a value before its one.
    /::|(?<![\w\])]):(?<name>[A-Za-z_]\w*)/,
    /\w[\w$]*|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

export interface SqlReading {
  /** With `$1`, `$2`… in place of the names. */
  text: string
  /** The parameters, in the order of their numbers. */
  names: string[]
  statements: number
  /** A parameter that was written as a number. */
  numbered?: string
}

/** Finds the `:name` parameters of a statement. It sees only the builder's text, never a value. */
export function readSql(sql = ''): SqlReading {
  const reading: SqlReading = { text: '', names: [], statements: 0 }
  let isInStatement = false
  reading.text = sql.replace(TOKEN, (token, ...rest) => {
    const { comment, name, numbered } = rest.at(-1) as Record<string, string | undefined>
    if (comment) return token
    if (token !== ';' && !isInStatement) reading.statements++
    isInStatement = token !== ';'
    reading.numbered ??= numbered
    if (!name) return token
    if (!reading.names.includes(name)) reading.names.push(name)
    return `$${reading.names.indexOf(name) + 1}`
  })
  return reading
}
