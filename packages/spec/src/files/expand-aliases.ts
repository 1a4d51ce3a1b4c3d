import { type Document, isAlias, isCollection, isNode, isPair, isScalar } from 'yaml'
import { LIMITS } from '../limits.ts'
import { refusal, tooDeep } from './read-project.ts'

/**
 * Puts each anchor's node in the place of its aliases, and refuses a document that they would take past a limit.
 * The library counts only the uses of an anchor, whatever its size, and searches the document for each.
 */
export function expandAliases(yaml: Document): Document {
  const anchored = new Map<string, { node: unknown; values: number; chars: number } | 'open'>()
  const total = { values: 0, chars: 0 }

  function follow(name: string): unknown {
    const target = anchored.get(name)
    if (!target)
      throw refusal('syntax', `This is not valid YAML. The alias *${name} must come after the value &${name}.`)
    if (target === 'open') throw tooDeep()
    total.values += target.values
    total.chars += target.chars
    if (total.values <= LIMITS.values && total.chars <= LIMITS.documentBytes) return target.node
    const limits = `${LIMITS.documentBytes / 1024 ** 2} MB or ${LIMITS.values.toLocaleString('en')} keys and values`
    throw refusal('too-large', `With its aliases written out, the document is past the limit of ${limits}.`)
  }

  function expand<T>(node: T): T {
    if (isAlias(node)) return follow(node.source) as T
    if (isPair(node)) return Object.assign(node, { key: expand(node.key), value: expand(node.value) })
    const { values, chars } = total
    const anchor = isNode(node) && node.anchor
    if (anchor) anchored.set(anchor, 'open')
    total.values++
    if (isScalar(node)) total.chars += node.source?.length ?? 0
    if (isCollection(node)) node.items = node.items.map(expand)
    if (anchor) anchored.set(anchor, { node, values: total.values - values, chars: total.chars - chars })
    return node
  }

  expand(yaml.contents)
  return yaml
}
