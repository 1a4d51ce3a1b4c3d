/** One difference between two documents, in users' words: a section, an entry, a field, or a part of a field. */
export interface Change {
  /** Its key in the parent; in a list, its index. */
  key: string
  label: string
  /** Set on an entry, whose label is its name. */
  title?: string
  type: 'added' | 'removed' | 'changed'
  /** Set if it was renamed. */
  formerName?: string
  /** A plain value, as text. */
  before?: string
  after?: string
  /** The differences inside it. For something added or removed, all that it holds. */
  parts: Change[]
}
