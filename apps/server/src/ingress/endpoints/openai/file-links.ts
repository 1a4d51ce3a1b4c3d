import { type FileLink, parseJson } from '@baton/spec'

const LINK_LINE = /^- \[(?:\\.|[^\\\]\n])+\]\(http\S+\/v1\/downloads\/\S+\)$/

/** Most clients show only an answer's text. One that is a JSON object or list is for a program, and stays whole. */
export function withFileLinks(answer: string, files: FileLink[] = []): string {
  if (files.length === 0 || (/^\s*[[{]/.test(answer) && parseJson(answer) !== undefined)) return answer
  const lines = files.map(({ name, url }) => `- [${name.replace(/[\\[\]*_`<&~]/g, '\\$&')}](${url})`)
  return [answer.trimEnd(), '', ...lines].join('\n')
}

/** An answer that a client sends back, as the agent gave it. A link differs each time, and is not for a model to see. */
export function withoutFileLinks(answer: string): string {
  const lines = answer.trimEnd().split('\n')
  while (LINK_LINE.test(lines.at(-1) ?? '')) lines.pop()
  return lines.join('\n').trim()
}
