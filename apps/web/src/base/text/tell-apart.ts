const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`

/** A word with the space before it. Scripts that have no spaces, paths and very long words break into smaller parts. */
const WORD = new RegExp(String.raw`\s*(?:[^\s/=&?,:${UNSPACED}]{1,24}[,:]?|\S\p{M}*)`, 'gu')

/** A shared stretch that is no longer than this is worth its room. */
const KEPT_CHARS = 16

interface Branch {
  texts: { text: string; words: string[] }[]
  /** The number of words that `label` stands for. */
  from: number
  label: string
}

function sharedUpTo({ texts, from }: Branch): number {
  const first = texts[0]?.words ?? []
  let end = from
  while (end < first.length && texts.every(({ words }) => words[end] === first[end])) end++
  return end
}

/** `head` words of a long stretch stay. So does its last before a number, which would mean little alone. */
function abridge(words: string[], head: number, isBeforeNumber: boolean): string {
  if (words.join('').length <= KEPT_CHARS || words.length <= head + 1) return words.join('')
  return `${words.slice(0, head).join('')} …${isBeforeNumber ? words.at(-1) : ''}`
}

/** Shortens texts that begin alike, so that what tells each from the others is near its start. */
export function tellApart(texts: string[]): string[] {
  const labels = new Map<string, string>()
  const distinct = [...new Set(texts)].map((text) => ({ text, words: text.match(WORD) ?? [] }))
  const branches: Branch[] = distinct.length > 1 ? [{ texts: distinct, from: 0, label: '' }] : []
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const [first, second] = branch.texts
    if (!first) continue
    if (!second) {
      labels.set(first.text, (branch.label + first.words.slice(branch.from).join('')).trim())
      continue
    }
    const end = sharedUpTo(branch)
    const forks = new Map<string | undefined, Branch['texts']>()
    for (const text of branch.texts) {
      const next = text.words[end]
      if (!forks.get(next)?.push(text)) forks.set(next, [text])
    }
    // What only some share tells them from the rest, so its first words stay.
    const head = branch.texts === distinct ? 0 : 2
    const shared = first.words.slice(branch.from, end)
    for (const [next, texts] of forks) {
      const words = next === undefined ? shared.join('') : abridge(shared, head, /^\s*#?\d/.test(next))
      const label = branch.label + words
      if (next === undefined) for (const { text } of texts) labels.set(text, label.trim())
      else branches.push({ texts, from: end, label })
    }
  }
  return texts.map((text) => labels.get(text) ?? text)
}
