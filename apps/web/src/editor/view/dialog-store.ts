import type { Owner, Position, ResourceSection } from '@baton/spec'
import { create } from 'zustand'
import { refuseIfReadOnly } from '../document/document-store.ts'

export type DialogRequest =
  | {
      type: 'add-agent'
      position?: Position
      /** The new agent becomes a tool of this owner, and the tool form follows; or a stage, if that is a sequence. */
      attachTo?: Owner
      start?: 'create' | 'sequence'
      /** Goes straight to Configure Agent for this definition. */
      definition?: string
    }
  | { type: 'add-definition' }
  | { type: 'add-resource'; section: ResourceSection }
  | {
      type: 'add-tool'
      owner: Owner
      /** Goes straight to making a tool of this connection, knowledge base, function or variable. */
      resource?: { section: ResourceSection; name: string }
    }
  | { type: 'add-stage'; sequence: string; start?: 'create' }
  | { type: 'link'; owner: Owner; target: string }
  | { type: 'add-trigger'; agent?: string; position?: Position }
  | { type: 'add-memory'; agent: string }

const useDialogStore = create<{ request?: DialogRequest }>(() => ({}))

export const useDialogRequest = () => useDialogStore((state) => state.request)
export const openDialog = (request: DialogRequest): void =>
  void (refuseIfReadOnly() || useDialogStore.setState({ request }))
export const closeDialog = (): void => useDialogStore.setState({ request: undefined })
