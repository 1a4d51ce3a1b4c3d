import { type ClipboardEvent, type DragEvent, useState } from 'react'

/** A browser hands over a folder as if it were a file. */
export interface ChosenFile {
  file: File
  isFolder?: boolean
}

const filesIn = ({ items }: DataTransfer): ChosenFile[] =>
  [...items].flatMap((item) => {
    const file = item.getAsFile()
    return file ? { file, isFolder: item.webkitGetAsEntry()?.isDirectory } : []
  })

/**
 * Handlers for an element that takes dropped and pasted files, and whether some are held over it. Without `onFiles` a
 * drop is refused, since the browser would leave the page for the file.
 */
export function useFileDrop(onFiles: ((files: ChosenFile[]) => void) | undefined) {
  // Entering a child fires before leaving its parent, so only a count tells when the drag has left.
  const [depth, setDepth] = useState(0)

  const onDrag = (change: number) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.dataTransfer.dropEffect = onFiles ? 'copy' : 'none'
    setDepth((count) => Math.max(0, count + change))
    if (event.type === 'drop') onFiles?.(filesIn(event.dataTransfer))
  }

  function onPaste(event: ClipboardEvent): void {
    const files = filesIn(event.clipboardData)
    const text = event.clipboardData.getData('text/plain').trim()
    // Word and Excel copy a picture of the text along with it. A file manager copies the file's name.
    const isText = text !== '' && !files.some(({ file }) => text.includes(file.name))
    if (!onFiles || files.length === 0 || isText) return
    event.preventDefault()
    onFiles(files)
  }

  return {
    isHeldOver: depth > 0 && onFiles !== undefined,
    handlers: {
      onDragEnter: onDrag(1),
      onDragOver: onDrag(0),
      onDragLeave: onDrag(-1),
      onDrop: onDrag(-depth),
      onPaste,
    },
  }
}
