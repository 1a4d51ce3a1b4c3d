import { useCallback, useLayoutEffect, useRef, useState } from 'react'

const NEAR_BOTTOM_PX = 24

/** Keeps the end of growing content in view, until the user scrolls away from it. */
export function useStickToBottom() {
  const scroller = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)
  const stuck = useRef(true)
  const [isAway, setAway] = useState(false)

  const toBottom = useCallback(() => {
    stuck.current = true
    setAway(false)
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight })
  }, [])

  const letGo = useCallback(() => {
    stuck.current = false
  }, [])

  useLayoutEffect(() => {
    const box = scroller.current
    if (!box || !content.current) return
    let lastTop = box.scrollTop
    const onScroll = () => {
      // A scroll event may arrive after the content has grown again, so only a move upward lets go.
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM_PX) stuck.current = true
      else if (box.scrollTop < lastTop) stuck.current = false
      lastTop = box.scrollTop
      setAway(!stuck.current)
    }
    const observer = new ResizeObserver(() => {
      if (!stuck.current) return
      box.scrollTop = box.scrollHeight
      lastTop = box.scrollTop
    })
    observer.observe(box)
    observer.observe(content.current)
    box.addEventListener('scroll', onScroll, { passive: true })
    return () => {
      observer.disconnect()
      box.removeEventListener('scroll', onScroll)
    }
  }, [])

  return { scroller, content, isAway, toBottom, letGo }
}
