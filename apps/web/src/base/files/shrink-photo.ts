/** More than any model looks at, and within the canvas that a phone allows. */
const LONG_SIDE_PX = 3072

/** A photo as a smaller JPEG, upright. Undefined for another kind of file, or one that this browser cannot open. */
export async function shrinkPhoto(file: File): Promise<File | undefined> {
  if (!/^image\/(jpeg|png|webp|avif|hei[cf])$/.test(file.type)) return undefined
  const photo = await createImageBitmap(file).catch(() => undefined)
  if (!photo) return undefined
  const scale = Math.min(1, LONG_SIDE_PX / Math.max(photo.width, photo.height))
  const [width, height] = [Math.ceil(photo.width * scale), Math.ceil(photo.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d')
  if (!pen) return undefined
  // What is transparent would turn black.
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' })
  pen.fillRect(0, 0, width, height)
  pen.drawImage(photo, 0, 0, width, height)
  photo.close()
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85))
  const name = file.type === 'image/jpeg' ? file.name : `${file.name.replace(/\.\w+$/, '')}.jpg`
  return jpeg ? new File([jpeg], name, { type: jpeg.type }) : undefined
}
