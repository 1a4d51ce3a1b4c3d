import { type ComponentProps, type ReactNode, useRef } from 'react'
import type { ChosenFile } from './use-file-drop.ts'

interface FilePickerProps extends Pick<ComponentProps<'input'>, 'accept' | 'capture' | 'multiple'> {
  onFiles(files: ChosenFile[]): void
  /** The button. */
  children(open: () => void): ReactNode
}

export function FilePicker({ onFiles, children, ...kinds }: FilePickerProps) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        type="file"
        hidden
        multiple={!kinds.capture}
        {...kinds}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])].map((file) => ({ file })))
          // Or the same file could not be chosen again.
          target.value = ''
        }}
      />
    </>
  )
}
