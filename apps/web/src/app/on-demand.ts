import { lazyRouteComponent } from '@tanstack/react-router'
import { type ComponentType, createElement, Suspense } from 'react'
import { create } from 'zustand'

/** Whether anybody has moved the pointer over the page, touched it or pressed a key. */
export const useIsInUse = create(() => false)

for (const type of ['pointermove', 'pointerdown', 'keydown']) {
  addEventListener(type, () => useIsInUse.setState(true), { once: true, capture: true })
}

/**
 * A component whose code the page can open without. It is fetched when it is first shown, or as soon as the page
 * is in use, so that no click waits for it.
 */
export function onDemand<Module extends Record<string, unknown>, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const Loaded = lazyRouteComponent(load, name) as ComponentType & { preload?(): unknown }
  if (useIsInUse.getState()) Loaded.preload?.()
  else useIsInUse.subscribe(() => Loaded.preload?.())
  return ((props: object) => createElement(Suspense, null, createElement(Loaded, props))) as Module[Name]
}
