import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import { type Detector, type Range, rangeOf, startOfRun } from './detector.ts'

type Rule = (typeof rules)[number]

/** These read files, obey comments in the text, or span words, which a stream could not hold back. */
const UNUSED_RULE = /-(?:gcp|filter-comments|privatekey|aws)$/
const RULES = rules.filter(({ meta }) => !UNUSED_RULE.test(meta.id))

/** Kinds of key that secretlint has no rule for, or only one for an exact length. */
const KEYS = [
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/, // AWS
  /(?:[sr]k_(?:live|test)|whsec|gsk|hf|baton)_(?=[\w-]{0,40}[A-Z\d])[\w-]{24,512}/, // Stripe, Groq, Hugging Face, Baton
  /(?:sk|glpat)-(?=[\w-]{0,40}[A-Z])[\w-]{20,512}|sk-(?:or-v1-)?[a-f\d]{32,64}/, // Model providers, GitLab
  /AIza[\w-]{35}/, // Google
  /eyJ[\w-]{8,1024}\.eyJ[\w-]{8,8192}\.[\w-]{16,2048}/, // JSON Web Token
]
const KEY = new RegExp(`(?<![A-Za-z\\d])(?:${KEYS.map(({ source }) => source).join('|')})`, 'g')
const LABELLED =
  /(?:(?:password|passwd|passcode|passwort|mot de passe|contraseña|secret|(?:api|access|secret)[ _-]?key|(?:api|access|auth|refresh)[ _-]?token)["'*]{0,2}(?: ?[:=]| is:?| ist| est| es)|\bbearer)[ *]{0,4}["'`]?([^\s"'`&]{6,512})/gi
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(-----END [A-Z ]{1,40}-----|$)/g
const UNFINISHED_HEADER = /-----BEGIN [A-Z ]{0,40}-{0,4}$/
/** A key may touch the words of a script without spaces. */
const UNSPACED = /[\u0e01-\u0e30\u2e80-\ud7ff]/g

/** secretlint's own runner is asynchronous, but its rules are not, and use only this much of their context. */
function reportedBySecretlint(content: string): Range[] {
  const ranges: Range[] = []
  // To set the rules up takes longer than to read most values, and all that they find is longer than this.
  if (!/\S{12}/.test(content)) return ranges
  const context = {
    createTranslator: () => () => undefined,
    report: ({ range: [start, end] }: { range: [number, number] }) => ranges.push({ start, end }),
  } as unknown as Parameters<Rule['create']>[0]
  for (const rule of RULES) rule.create(context, {}).file?.({ content } as never)
  return ranges
}

function labelledValues(text: string): Range[] {
  return [...text.matchAll(LABELLED)].flatMap((match) => {
    const written = match[1] ?? ''
    const value = written.slice(0, startOfRun(written, written.length, /[.,;)}\]]/))
    // "My password is incorrect" names none, and neither does a placeholder.
    if (!/\d|[a-z][A-Z]|[!@#$%^*+_]./.test(value) || /^(?:[$<{[]|\*+$|https?:)/.test(value)) return []
    const start = rangeOf(match).end - written.length
    return { start, end: start + value.length }
  })
}

export const secret: Detector = {
  find(original) {
    const text = original.replace(UNSPACED, ' ')
    const privateKeys = [...text.matchAll(PRIVATE_KEY)].filter(([block]) => /[A-Za-z\d+/]{40}/.test(block))
    return [...privateKeys, ...text.matchAll(KEY)].map(rangeOf).concat(labelledValues(text), reportedBySecretlint(text))
  },
  unsettledFrom(original) {
    const text = original.replace(UNSPACED, ' ')
    const openKey = [...text.matchAll(PRIVATE_KEY)].find(([, footer]) => !footer)
    const header = UNFINISHED_HEADER.exec(text.slice(-60))?.[0] ?? ''
    return Math.min(startOfRun(text, text.length, /\S/), openKey?.index ?? text.length - header.length)
  },
}
