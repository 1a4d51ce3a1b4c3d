import { BatonError, FACT_LIMITS, type FactChange, type RememberTool, writeJson } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

const tidy = (text: unknown) => (typeof text === 'string' ? text.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '')

/** A model that quotes a fact may change its case, or drop its full stop. */
const comparable = (text: string) =>
  tidy(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.。]$/, '')

const find = (facts: string[], text: string) => facts.find((fact) => comparable(fact) === comparable(text))

function forgetting(fact: string, facts: string[], shown: string[]): FactChange {
  const remove = find(facts, fact)
  // One that was shown and is gone has been forgotten already: before a crash, or in another conversation.
  if (remove || find(shown, fact)) return { remove }
  throw new BatonError('unknown-fact', `No such fact is saved. Quote one of these exactly: ${writeJson(facts)}`)
}

/** If the old fact is gone the new one is still saved, so two conversations that correct the same one lose neither. */
function saving(fact: string, replaces: string, facts: string[]): FactChange {
  const { chars, count } = FACT_LIMITS
  if (fact.length > chars) {
    const remedy = 'Shorten it, or save it as several.'
    throw new BatonError('fact-too-long', `A fact may have ${chars} characters, and this has ${fact.length}. ${remedy}`)
  }
  const remove = find(facts, replaces)
  const others = facts.filter((other) => other !== remove)
  if (find(others, fact)) return { remove }
  if (others.length < count) return { remove, add: fact }
  const remedy = `Call again with \`replaces\` set to the one that matters least: ${writeJson(facts)}`
  throw new BatonError('too-many-facts', `${count} facts are saved, which is the limit. ${remedy}`)
}

export const createAdapter: CreateAdapter<RememberTool> = () => ({
  async steer(_tool, args, { facts }) {
    const [fact, replaces] = [tidy(args.fact), tidy(args.replaces)]
    const forgets = args.action === 'forget'
    let output = forgets ? 'Forgotten.' : 'Saved.'
    try {
      if (!fact) throw new BatonError('invalid-arguments', 'The fact is empty. Write it as one short sentence.')
      const writes = await facts.change((saved) => {
        if (forgets) return forgetting(fact, saved, facts.shown())
        if (replaces && !find([fact, ...saved, ...facts.shown()], replaces))
          output = `Saved, but nothing was replaced, since \`replaces\` matches none of these: ${writeJson(saved)}`
        return saving(fact, replaces, saved)
      })
      return { status: 'completed', output, writes }
    } catch (error) {
      if (!(error instanceof BatonError)) throw error
      return { status: 'failed', error: { code: error.code, message: error.message } }
    }
  },
})
