import { useState } from 'react'
import { FilePicker } from '../../base/files/file-picker.tsx'
import { ChatAvatar } from '../../base/messenger/chat-avatar.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Field } from '../../base/ui/field.tsx'
import { type Binding, fieldPath, problemAt, setValue } from '../../fields/form/binding.ts'

/** Three times the largest size that it is shown at. */
const SIDE_PX = 108

/** The middle square of a picture, as a small data URL. An SVG is drawn as an image, which runs no script, and only its pixels are kept. */
async function avatarOf(file: File): Promise<string> {
  const picture = new Image()
  picture.src = URL.createObjectURL(file)
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src))
  const [width, height] = [picture.naturalWidth || SIDE_PX, picture.naturalHeight || SIDE_PX]
  const scale = SIDE_PX / Math.min(width, height)
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PX, height: SIDE_PX })
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(picture, (SIDE_PX - width * scale) / 2, (SIDE_PX - height * scale) / 2, width * scale, height * scale)
  return canvas.toDataURL('image/webp', 0.9)
}

export function AvatarField({ binding }: { binding: Binding<string> }) {
  const [error, setError] = useState<string>()

  async function choose(file: File | undefined) {
    if (!file) return
    const avatar = await avatarOf(file).catch(() => undefined)
    setError(
      avatar ? undefined : `${file.name} cannot be read as a picture. Choose a PNG, JPEG, WebP, GIF or SVG file.`,
    )
    if (avatar) setValue(binding, 'Avatar', avatar)
  }

  return (
    <Field label="Avatar" optional error={error ?? problemAt(binding)}>
      <div className="flex items-center gap-2">
        <ChatAvatar src={binding.value} className="size-8" />
        <FilePicker accept="image/*" onFiles={([chosen]) => choose(chosen?.file)}>
          {(open) => (
            <Button data-field={fieldPath(binding)} onClick={open}>
              Choose a picture…
            </Button>
          )}
        </FilePicker>
        {binding.value && (
          <Button variant="ghost" aria-label="Remove avatar" onClick={() => setValue(binding, 'Avatar', undefined)}>
            Remove
          </Button>
        )}
      </div>
    </Field>
  )
}
