// Puts a published chat on another site: a launcher, and the hosted page in a frame. See docs/publishing.md.
// It sets no inline style and no HTML, so the site's content security policy has only to allow Baton's origin.
;(() => {
  const { src, dataset: settings } = document.currentScript
  const page = new URL(src.replace(/\/embed\.js(\?.*)?$/, ''))
  page.searchParams.set('embedded', '')
  if (settings.theme) page.searchParams.set('theme', settings.theme)
  const label = settings.label ?? 'Chat'
  const storageKey = `baton.chat ${page.pathname}`

  const styles = new CSSStyleSheet()
  styles.replaceSync(`
    :host { all: initial }
    :host > * { position: fixed; z-index: 2147483000; inset-inline-end: 20px; border: 0; box-shadow: 0 8px 32px #0004 }
    section { bottom: 84px; width: min(260px, 100vw - 80px); padding: 20px; border-radius: 16px; background: #fff; color: #222 }
    p { margin: 0 0 16px; font: 16px/1.4 system-ui, sans-serif }
    section button { height: 44px }
    button {
      bottom: 20px; height: 52px; padding: 0 24px; border: 0; border-radius: 26px; cursor: pointer;
      background: var(--baton-color, #4f46e5); color: #fff; font: 600 16px system-ui, sans-serif;
    }
    button:focus-visible { outline: 2px solid var(--baton-color, #4f46e5); outline-offset: 2px }
    iframe { bottom: 84px; width: 400px; height: min(660px, 100dvh - 104px); border-radius: 16px; background: Canvas }
    @media (max-width: 520px), (max-height: 520px) {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0 }
    }`)
  const host = document.createElement('baton-chat')
  const root = host.attachShadow({ mode: 'open' })
  root.adoptedStyleSheets = [styles]
  const launcher = Object.assign(document.createElement('button'), { type: 'button', textContent: label })
  const frame = Object.assign(document.createElement('iframe'), { title: label })
  // A frame that has not loaded has no button to close it, and on a phone it covers the site. So this shows until it has.
  const notice = document.createElement('section')
  const status = Object.assign(document.createElement('p'), { role: 'status' })
  const closer = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Close' })
  notice.append(status, closer)
  root.append(launcher, notice, frame)
  let isOpen = false
  /** 'loading', 'ready', or undefined if it has not been loaded or could not be. */
  let state
  let timer

  /** The site's storage may be denied. Then the chat lasts until a reload. */
  function withStorage(action) {
    try {
      return action()
    } catch {
      return undefined
    }
  }

  function draw() {
    frame.hidden = !isOpen || state !== 'ready'
    notice.hidden = !isOpen || state === 'ready'
    status.textContent = state ? 'Loading…' : 'The chat is not available right now. Please try again later.'
    launcher.setAttribute('aria-expanded', isOpen)
  }

  function settle(next) {
    const hadFocus = root.activeElement === closer
    clearTimeout(timer)
    if (!next)
      console.error(`Baton could not load ${page.href}. Is it published, with this site among its Allowed Sites?`)
    state = next
    draw()
    if (hadFocus && state === 'ready') frame.focus()
  }

  function giveUpIn(ms) {
    clearTimeout(timer)
    if (state === 'loading') timer = setTimeout(() => settle(undefined), ms)
  }

  function load() {
    frame.setAttribute('src', page.href)
    settle('loading')
    giveUpIn(15_000)
  }

  function show(opens) {
    isOpen = opens
    if (isOpen && !state) load()
    draw()
    // So that it stays open from page to page.
    withStorage(() => sessionStorage.setItem(storageKey, isOpen ? 'open' : ''))
  }

  function toggle(opens) {
    show(opens)
    ;(!isOpen ? launcher : frame.hidden ? closer : frame).focus()
  }

  async function getToken() {
    if (window.batonToken) return window.batonToken()
    if (!settings.tokenUrl) return settings.token
    const response = await fetch(settings.tokenUrl, { credentials: 'include', cache: 'no-store' })
    return response.ok ? (await response.json()).token : undefined
  }

  launcher.addEventListener('click', () => toggle(!isOpen))
  closer.addEventListener('click', () => toggle(false))
  // A browser's error page loads too, but never speaks.
  frame.addEventListener('load', () => giveUpIn(2_000))
  window.addEventListener('message', async ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== page.origin) return
    if (state !== 'ready') settle('ready')
    const { type, value } = data
    const answer = (value) => source.postMessage({ type, value }, page.origin)
    if (type === 'baton:close') toggle(false)
    if (type === 'baton:keep') withStorage(() => localStorage.setItem(storageKey, value))
    if (type === 'baton:kept') answer(withStorage(() => localStorage.getItem(storageKey)))
    if (type === 'baton:token') answer(await getToken().catch((error) => console.error('Baton got no token:', error)))
  })

  window.batonChat = {
    open: () => toggle(true),
    close: () => toggle(false),
    reload: () => frame.src && load(),
  }

  function mount() {
    show(withStorage(() => sessionStorage.getItem(storageKey)) === 'open')
    document.body.append(host)
  }
  if (document.body) mount()
  else document.addEventListener('DOMContentLoaded', mount)
})()
