import { isRecord, own } from '@baton/spec'
import { unescapeJsonPointer } from '@scalar/openapi-parser'

export type Node = Record<string, unknown>

export const asNode = (value: unknown): Node => (isRecord(value) ? value : {})
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' ? value.trim() || undefined : undefined

/** The part of a description that is worth sending to the model with every request. */
export const firstParagraph = (value: unknown): string | undefined =>
  asText(value)
    ?.split(/\n\s*\n/, 1)[0]
    ?.trim()

const MAX_HOPS = 32

/** Follows a node's `$ref`, if it has one. Keys beside the reference come first. */
export type Resolve = (node: unknown) => Node

/**
 * Resolves within the first of `documents` that has the target, and never opens another file or a URL.
 * It works on demand, so a broken reference costs only the operations that use it.
 */
export function resolverFor(...documents: Node[]): Resolve {
  function resolve(node: unknown, hops: number): Node {
    const { $ref, ...beside } = asNode(node)
    if (typeof $ref !== 'string') return asNode(node)
    if (!$ref.startsWith('#/'))
      throw new Error(`It refers to another file, ${$ref}. Bundle the description into one file.`)
    const keys = $ref.split('/').slice(1).map(unescapeJsonPointer)
    const target = documents
      .map((root) => keys.reduce<unknown>((parent, key) => own(Object(parent), key), root))
      .find((found) => found !== undefined)
    if (target === undefined || hops > MAX_HOPS) throw new Error(`Its reference ${$ref} leads nowhere.`)
    return { ...resolve(target, hops + 1), ...beside }
  }
  return (node) => resolve(node, 0)
}
