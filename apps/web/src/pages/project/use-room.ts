import { MAX_SELECTED_PATHS, type RoomState } from '@baton/spec'
import { useMatch } from '@tanstack/react-router'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { useProjectId } from '../../editor/document/document-store.ts'
import { refreshProject, setWatched } from '../../editor/document/open-project.ts'
import { showVisitors } from '../../editor/presence/presence-store.ts'
import { RoomSocket } from '../../editor/presence/room-socket.ts'
import { useSelection } from '../../editor/view/builder-view.ts'
import { useDialogRequest } from '../../editor/view/dialog-store.ts'
import { selectionPath } from '../../editor/view/selection.ts'
import { useCanvasStore } from '../../panels/canvas/canvas-store.ts'

/** Takes up others' edits as they are saved, learns who is here, and tells them what this tab has selected. */
export function useRoom(): void {
  const projectId = useProjectId()
  const [socket, setSocket] = useState<RoomSocket>()
  const latest = useRef<RoomState>(undefined)

  // A dialog's steps hold names, which a rename elsewhere would leave behind. What they make is merged afterwards, and follows it.
  const isInDialog = useDialogRequest() !== undefined
  const catchUp = useEffectEvent(() => {
    // A failure is not reported here. The server speaks again in a moment, and a save shows its own.
    if (!isInDialog) refreshProject(latest.current).catch(() => {})
  })
  useEffect(() => {
    if (!isInDialog && latest.current) catchUp()
  }, [isInDialog])

  useEffect(() => {
    // Behind a proxy that lets no socket through, each failed try asks for the draft, so edits still arrive.
    const opened = new RoomSocket(projectId, (state) => {
      latest.current = state
      setWatched(state?.others.length !== 0)
      showVisitors(state?.others ?? [])
      catchUp()
    })
    setSocket(opened)
    return () => {
      opened.close()
      showVisitors([])
    }
  }, [projectId])

  const selection = useSelection()
  const cards = useCanvasStore(useShallow(({ nodes }) => nodes.flatMap((node) => (node.selected && node.select) || [])))
  const isOnCanvas = useMatch({ from: '/projects/$name/', shouldThrow: false }) !== undefined
  const path = selection && selectionPath(selection)
  useEffect(() => {
    const selected = isOnCanvas ? [...new Set(path ? [path, ...cards] : cards)].slice(0, MAX_SELECTED_PATHS) : []
    const tell = () => socket?.tell({ selected, isVisible: !document.hidden })
    tell()
    document.addEventListener('visibilitychange', tell)
    return () => document.removeEventListener('visibilitychange', tell)
  }, [socket, path, cards, isOnCanvas])
}
