// Built as embed.js, which puts a published chat on another site: a launcher, and the hosted page in a frame.
// It sets no inline style and no HTML, so the site's content security policy has only to allow Baton's origin.
import { chooseLanguage } from '../../../base/messenger/choose-language.ts'
import type { Embedding } from '../embedder.ts'
import type { Kept } from '../kept.ts'
import { LAUNCHER_STYLES } from './launcher-styles.ts'
import { LAUNCHER_WORDS } from './launcher-words.ts'

declare global {
  interface Window {
    batonToken?(): string | undefined | Promise<string | undefined>
    batonChat: Record<'open' | 'close' | 'reload', () => void>
  }
}

const ICONS = { bubble: 'M7.9 20A9 9 0 1 0 4 16.1L2 22Z', chevron: 'm6 9 6 6 6-6' }

const { src, dataset: settings } = document.currentScript as HTMLScriptElement
const page = new URL(src.replace(/\/embed\.js(\?.*)?$/, ''))
page.searchParams.set('embedded', '')
if (settings.theme) page.searchParams.set('theme', settings.theme)
const storageKey = `baton.chat ${page.pathname}`

const create = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, values: Partial<HTMLElementTagNameMap[Tag]> = {}) =>
  Object.assign(document.createElement(tag), values)
const createSvg = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag)

const styles = new CSSStyleSheet()
styles.replaceSync(LAUNCHER_STYLES)
const host = document.createElement('baton-chat')
const root = host.attachShadow({ mode: 'open' })
root.adoptedStyleSheets = [styles]
const [icon, outline] = [createSvg('svg'), createSvg('path')]
icon.setAttribute('viewBox', '0 0 24 24')
icon.append(outline)
const badge = create('b')
const launcher = create('button', { type: 'button' })
launcher.append(icon, create('span', { textContent: settings.label ?? '', hidden: !settings.label }), badge)
const frame = create('iframe')
// A frame that has not loaded has no button to close it, and on a phone it covers the site. So this shows until it has.
const notice = create('section')
const status = create('p', { role: 'status' })
const closer = create('button', { type: 'button' })
notice.append(status, closer)
root.append(launcher, notice, frame)

let isOpen = false
let unread = 0
/** Undefined if it has not been loaded, or could not be. */
let state: 'loading' | 'ready' | undefined
let timer: number | undefined

/** The site's storage may be denied. Then the chat lasts until a reload. */
function withStorage<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** The page's language comes before the browser's: it is what the visitor is reading, and what the welcome is written in. */
const currentLanguage = () =>
  chooseLanguage([settings.lang, settings.lang === 'auto' ? '' : document.documentElement.lang, ...navigator.languages])

const tell = (type: string, value: unknown) => frame.contentWindow?.postMessage({ type, value }, page.origin)

function draw(): void {
  const { language, locale, dir } = currentLanguage()
  const words = LAUNCHER_WORDS[language]
  const name = settings.label ?? words.chat
  host.lang = locale
  // Otherwise it follows the page, which may be right to left in a language that the chat does not speak.
  host.dir = dir === 'rtl' ? dir : ''
  frame.title = name
  frame.hidden = !isOpen || state !== 'ready'
  notice.hidden = !isOpen || state === 'ready'
  status.textContent = state ? words.loading : words.unavailable
  closer.textContent = words.close
  outline.setAttribute('d', isOpen ? ICONS.chevron : ICONS.bubble)
  badge.hidden = isOpen || unread === 0
  badge.textContent = unread.toLocaleString(locale)
  launcher.setAttribute('aria-label', badge.hidden ? name : `${name}, ${words.unread}: ${badge.textContent}`)
  launcher.setAttribute('aria-expanded', String(isOpen))
  if (state === 'ready') tell('baton:state', { isOpen, lang: locale } satisfies Embedding)
}

function settle(next: typeof state): void {
  const hadFocus = root.activeElement === closer
  clearTimeout(timer)
  if (!next)
    console.error(`Baton could not load ${page.href}. Is it published, with this site among its Allowed Sites?`)
  state = next
  draw()
  if (hadFocus && state === 'ready') frame.focus()
}

function giveUpIn(ms: number): void {
  clearTimeout(timer)
  if (state === 'loading') timer = window.setTimeout(() => settle(undefined), ms)
}

function load(): void {
  unread = 0
  page.searchParams.set('lang', currentLanguage().locale)
  frame.setAttribute('src', page.href)
  settle('loading')
  giveUpIn(15_000)
}

function show(opens: boolean): void {
  isOpen = opens
  if (isOpen && !state) load()
  draw()
  // So that it stays open from page to page.
  withStorage(() => (isOpen ? sessionStorage.setItem(storageKey, 'open') : sessionStorage.removeItem(storageKey)))
}

function toggle(opens: boolean): void {
  show(opens)
  ;(!isOpen ? launcher : frame.hidden ? closer : frame).focus()
}

/** Undefined if nobody is signed in. It throws if the site cannot say. */
async function getToken(): Promise<string | undefined> {
  if (window.batonToken) return window.batonToken()
  if (!settings.tokenUrl) return settings.token
  const response = await fetch(settings.tokenUrl, { credentials: 'include', cache: 'no-store' })
  if (response.status >= 500 || response.status === 429) throw new Error(`${response.url} answered ${response.status}`)
  // A site may answer somebody who has signed out with its sign-in page.
  return response.ok ? (await response.json().catch(() => null))?.token : undefined
}

function tellToken(): void {
  getToken().then(
    (token) => tell('baton:token', token),
    (error) => {
      console.error('Baton got no token:', error)
      tell('baton:failed', 'token')
    },
  )
}

const readKept = () => withStorage(() => localStorage.getItem(storageKey))

const keep = (json: string) =>
  withStorage(() => (json ? localStorage.setItem(storageKey, json) : localStorage.removeItem(storageKey)))

launcher.addEventListener('click', () => toggle(!isOpen))
closer.addEventListener('click', () => toggle(false))
// A browser's error page loads too, but never speaks.
frame.addEventListener('load', () => giveUpIn(2_000))
new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ['lang'] })
window.addEventListener('message', ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== page.origin) return
  if (state !== 'ready') settle('ready')
  const { type, value } = data
  if (type === 'baton:close') toggle(false)
  if (type === 'baton:keep') keep(value)
  if (type === 'baton:kept') tell(type, readKept())
  if (type === 'baton:token') tellToken()
  if (type === 'baton:unread') {
    unread = Number(value)
    draw()
  }
})

window.batonChat = {
  open: () => toggle(true),
  close: () => toggle(false),
  reload: () => frame.src && load(),
}

function mount(): void {
  // biome-ignore lint/style/noRestrictedGlobals: The reader of long numbers would be most of this script.
  const { watchUntil = 0, userKey }: Kept = withStorage(() => JSON.parse(readKept() ?? '{}')) ?? {}
  // The hidden frame listens for replies, and notices another user. Once it no longer would, nothing of a user may stay.
  if (watchUntil > Date.now()) load()
  else if (userKey) keep('')
  show(withStorage(() => sessionStorage.getItem(storageKey)) === 'open')
  document.body.append(host)
}

if (document.body) mount()
else document.addEventListener('DOMContentLoaded', mount)
