/** An avatar of this many characters is about 75 kB. The form makes far smaller ones. */
export const CHAT_LOOK_LIMITS = { avatarChars: 100_000, starters: 6, starterChars: 200 }

/** A picture inside the document, of a type that holds no script, or an address. */
export const CHAT_AVATAR = /^(?:data:image\/(?:png|jpeg|webp|gif);base64,[A-Za-z0-9+/]+={0,2}|https:\/\/\S+)$/

export const CHAT_COLOR = /^#[0-9a-fA-F]{6}$/

export const DEFAULT_CHAT_COLOR = '#4f46e5'

/** WCAG's level AA for text. */
const READABLE = 4.5

const [WHITE, BLACK] = ['#ffffff', '#000000']

/** The backgrounds of each theme on which coloured text is hardest to read. */
const [LIGHT_GROUND, DARK_GROUND] = ['#e9ebf0', '#2a2d38']

const channelsOf = (color: string) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

export function contrastOf(...colors: [string, string]): number {
  const shades = colors.map((color) => luminanceOf(color) + 0.05)
  return Math.max(...shades) / Math.min(...shades)
}

function mix(color: string, other: string, share: number): string {
  const target = channelsOf(other)
  const mixed = channelsOf(color).map((from, index) => Math.round(from + ((target[index] ?? 0) - from) * share))
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

function readableOn(ground: string, color: string, toward: string): string {
  for (let share = 0; share < 1; share += 0.05) {
    const shade = mix(color, toward, share)
    if (contrastOf(shade, ground) >= READABLE) return shade
  }
  return toward
}

/** A chat's colour as it fills a shape, the text on that, and the colour as text in each theme. All are readable, whatever the colour. */
export function chatColors(solid = DEFAULT_CHAT_COLOR) {
  const isDark = contrastOf(solid, WHITE) >= READABLE
  return {
    solid,
    onSolid: isDark ? WHITE : BLACK,
    hover: mix(solid, isDark ? BLACK : WHITE, 0.15),
    lightText: readableOn(LIGHT_GROUND, solid, BLACK),
    darkText: readableOn(DARK_GROUND, solid, WHITE),
  }
}
