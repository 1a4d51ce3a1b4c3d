import type { CustomerProfile } from '@baton/spec'

export const customerName = ({ kind, id, name, email, phone }: CustomerProfile): string =>
  name || email || phone || (kind === 'visitor' ? `Visitor ${id.slice(0, 6)}` : id)
