import type { ExternalToast, toast as sonner } from 'sonner'
import { create } from 'zustand'

type Show = (toaster: typeof sonner) => void

let toaster: typeof sonner | undefined
let count = 0

/** Toasts that were made before the toaster's code had come. A page opens without it. */
export const useWaitingToasts = create<Show[]>(() => [])

function whenReady(show: Show): void {
  if (toaster) show(toaster)
  else useWaitingToasts.setState((waiting) => [...waiting, show], true)
}

export function showToastsWith(loaded: typeof sonner): void {
  toaster = loaded
  for (const show of useWaitingToasts.getState()) show(loaded)
  useWaitingToasts.setState([], true)
}

const ofKind =
  (kind: 'message' | 'success' | 'info' | 'warning' | 'error') =>
  (message: string, { id = `toast-${++count}`, ...options }: ExternalToast = {}) => {
    whenReady((loaded) => loaded[kind](message, { ...options, id }))
    return id
  }

export const toast = Object.assign(ofKind('message'), {
  success: ofKind('success'),
  info: ofKind('info'),
  warning: ofKind('warning'),
  error: ofKind('error'),
  dismiss: (id: string | number) => whenReady((loaded) => loaded.dismiss(id)),
})
