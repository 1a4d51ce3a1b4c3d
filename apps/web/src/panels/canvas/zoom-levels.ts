import { useViewportStore } from '@xyflow/react'

export const MIN_ZOOM = 0.02
export const MAX_ZOOM = 2
/** Below this the words of tool rows and edge labels are set larger. */
export const SMALL_ZOOM = 0.8
/** Below this a card shows only its title, and an edge no label. */
export const DETAIL_ZOOM = 0.6
/** Below this even a title cannot be read. */
export const TITLE_ZOOM = 0.37
/** Below this a large team is drawn as one picture. */
export const FAR_ZOOM = 0.3

/** From each zoom up, the size of a title that comes to at least 11 px on screen. Steps spare the cards a render a frame. */
const TITLE_SIZES = [
  [SMALL_ZOOM, 14],
  [0.7, 16],
  [DETAIL_ZOOM, 19],
  [0.5, 22],
  [0.43, 26],
] as const

export const useTitleSize = (): number =>
  useViewportStore(({ transform }) => TITLE_SIZES.find(([zoom]) => transform[2] >= zoom)?.[1] ?? 30)

export const useIsDetailed = (): boolean => useViewportStore(({ transform }) => transform[2] >= DETAIL_ZOOM)
