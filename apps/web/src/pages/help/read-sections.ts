import GithubSlugger from 'github-slugger'

/** A heading, and the text up to the next one. */
export interface Section {
  /** Its anchor, which is the one that GitHub gives it. */
  id: string
  title: string
  depth: number
  /** Counted from 1. */
  line: number
  text: string
}

const withoutMarkup = (markdown: string): string =>
  markdown
    .replace(/!\[[^\]]*\]\([^)]*\)|^\|[-:| ]+\|$/gm, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^\| | \|$|[`*]/gm, '')
    .replaceAll(' | ', ' · ')
    .replace(/\s+/g, ' ')
    .trim()

export function readSections(markdown: string): Section[] {
  const slugger = new GithubSlugger()
  const sections: Section[] = []
  let isCode = false
  for (const [index, line] of markdown.split(/\r?\n/).entries()) {
    const [, marks, heading = ''] = (!isCode && /^(#{1,6}) (.+)/.exec(line)) || []
    const current = sections.at(-1)
    if (/^\s*```/.test(line)) {
      isCode = !isCode
    } else if (marks) {
      const title = withoutMarkup(heading)
      sections.push({ id: slugger.slug(title), title, depth: marks.length, line: index + 1, text: '' })
    } else if (current) {
      current.text += `${line}\n`
    }
  }
  return sections.map((section) => ({ ...section, text: withoutMarkup(section.text) }))
}
