// What a tab and the server say to each other over the socket of an open project.

export const MAX_SELECTED_PATHS = 20

/** What a tab says of itself, whenever that changes. */
export interface TabState {
  /** Paths into the document, such as `agents.desk`. */
  selected: string[]
  isVisible: boolean
}

/** A tab that has the project open. */
export interface Visitor extends TabState {
  id: string
  /** Absent in local mode, where nobody signs in. */
  person?: { id: string; name: string }
}

/** All that a tab needs to tell whether it is up to date. It is sent whole, so a message that is missed does no harm. */
export interface RoomState {
  revision: number
  liveVersion: number | null
  others: Visitor[]
}

/** What a project keeps of a tab's latest save, which was based on `revision`. */
export const receiptOf = (tab: string, revision: number): string => `${tab}@${revision}`
