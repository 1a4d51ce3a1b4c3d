import { type ComponentType, createElement, useEffect, useState } from 'react'
import { create } from 'zustand'

/** Whether anybody has moved the pointer over the page, touched it or pressed a key. */
export const useIsInUse = create(() => false)

for (const type of ['pointermove', 'pointerdown', 'keydown']) {
  addEventListener(type, () => useIsInUse.setState(true), { once: true, capture: true })
}

export const useHasLoadFailed = create(() => false)

const reportFailure = () => useHasLoadFailed.setState(true)

function prefetchOnceInUse(fetchCode: () => Promise<void>): void {
  const prefetch = () => void fetchCode().catch(() => {})
  if (useIsInUse.getState()) prefetch()
  else useIsInUse.subscribe(prefetch)
}

/**
 * A component whose code the page can open without. It is fetched when it is first shown, or as soon as the page
 * is in use, so that no click waits for it. `StandIn` is shown until then.
 */
export function onDemand<Module extends Record<string, unknown>, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
  StandIn?: ComponentType,
): Module[Name] {
  let loaded: ComponentType | undefined
  async function fetchCode(): Promise<void> {
    loaded = (await load())[name] as ComponentType
  }
  prefetchOnceInUse(fetchCode)

  function OnDemand(props: object) {
    const [Loaded, setLoaded] = useState(() => loaded)
    useEffect(() => {
      if (!Loaded) fetchCode().then(() => setLoaded(() => loaded), reportFailure)
    }, [Loaded])
    if (Loaded) return createElement(Loaded, props)
    return StandIn ? createElement(StandIn) : null
  }
  return OnDemand as Module[Name]
}

/** Functions whose code the page can open without. Calls that come before it wait, and are then made in their order. */
export function callsOnDemand<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined
  const waiting: ((module: Module) => void)[] = []
  async function fetchCode(): Promise<void> {
    loaded = await load()
    for (const action of waiting.splice(0)) action(loaded)
  }
  prefetchOnceInUse(fetchCode)

  function call(action: (module: Module) => void): void {
    if (loaded) return void action(loaded)
    waiting.push(action)
    fetchCode().catch((error) => {
      if (loaded) throw error
      waiting.length = 0
      reportFailure()
    })
  }
  /** For what needs none of the code, but must not overtake a call that waits. */
  const inTurn = (action: () => void): void => (waiting.length > 0 ? call(action) : action())
  return { call, inTurn }
}
