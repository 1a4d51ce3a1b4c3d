import type { Panel } from '../../../editor/view/panel-store.ts'

export const MIN_WIDTHS = { tree: 168, form: 320, chat: 300 } as const
export const MIN_CANVAS = 360
/** What is left of a closed tree or chat. */
export const RAIL = 36

const USUAL = { tree: 190, form: 340, chat: 330 }
const ROOMY = { tree: 240, form: 460, chat: 420 }

/** A panel's width until the user chooses one. It grows from a window of 1280 px to one of 1920. */
export function usualWidth(panel: Panel, room: number): number {
  const share = Math.max(0, Math.min(1, (room - 1280) / 640))
  return Math.round(USUAL[panel] + share * (ROOMY[panel] - USUAL[panel]))
}

/** The panels to show, each with its width. */
export type Widths = Partial<Record<Panel, number>>

/** In the order in which they give way. */
const PANELS = ['tree', 'chat', 'form'] as const

/** What the panels and rails leave of the window. */
export const canvasWidth = (room: number, { tree = RAIL, form = 0, chat = RAIL }: Widths): number =>
  room - tree - form - chat

/**
 * Keeps the canvas usable. Panels first narrow and then step aside, all but the one last asked for. Where even
 * that one has no room beside the canvas, it takes the canvas's place.
 */
export function fitPanels(room: number, wanted: Widths, latest: Panel | undefined): Widths {
  const open = PANELS.filter((panel) => wanted[panel] !== undefined)
  const fitted = { ...wanted }
  for (const panel of open) {
    const lack = Math.max(0, MIN_CANVAS - canvasWidth(room, fitted))
    fitted[panel] = Math.max(MIN_WIDTHS[panel], (wanted[panel] ?? 0) - lack)
  }
  if (canvasWidth(room, fitted) >= MIN_CANVAS) return fitted

  const leaving = open.find((panel) => panel !== latest)
  if (leaving) return fitPanels(room, { ...wanted, [leaving]: undefined }, latest)
  const [last] = open
  return last ? { [last]: canvasWidth(room, { [last]: 0 }) } : {}
}
