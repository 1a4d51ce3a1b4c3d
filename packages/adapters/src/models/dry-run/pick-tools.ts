import type { ToolOffer } from '@baton/spec'
import { tellingWords } from './telling-words.ts'

const ALWAYS = /\b(every|each|all) messages?\b|\balways call\b/i

const contains = (all: string[], some: string[]) => some.every((word) => all.includes(word))

/**
 * The tools whose name or description shares a telling word with the message. A tool is passed over if another one
 * shares the same words and more: "return my order" is not for every tool that mentions an order. Where none
 * shares a word, a tool that asks for every message gets it.
 */
export function pickTools(message: string, tools: ToolOffer[]): ToolOffer[] {
  const asked = [...tellingWords(message)]
  const matches = tools
    .map((tool) => {
      const offered = tellingWords(`${tool.name} ${tool.description}`)
      return { tool, shared: asked.filter((word) => offered.has(word)) }
    })
    .filter(({ shared }) => shared.length > 0)
  if (matches.length === 0) return tools.filter(({ description }) => ALWAYS.test(description))
  return matches
    .filter(
      ({ shared }) => !matches.some((other) => other.shared.length > shared.length && contains(other.shared, shared)),
    )
    .map(({ tool }) => tool)
}
