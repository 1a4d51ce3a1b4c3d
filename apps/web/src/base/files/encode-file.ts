/** A file as a request carries it, with its content in Base64. */
export function encodeFile(file: File): Promise<{ name: string; mediaType: string; data: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    const mediaType = file.type || 'application/octet-stream'
    reader.onload = () =>
      resolve({ name: file.name, mediaType, data: String(reader.result).split(';base64,')[1] ?? '' })
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`))
    reader.readAsDataURL(file)
  })
}
