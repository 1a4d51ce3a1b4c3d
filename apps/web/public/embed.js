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
    button, iframe { position: fixed; z-index: 2147483000; inset-inline-end: 20px; border: 0; box-shadow: 0 8px 32px #0004 }
    button {
      bottom: 20px; height: 52px; padding: 0 24px; border-radius: 26px; cursor: pointer;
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
  root.append(launcher, frame)

  /** The site's storage may be denied. Then the chat lasts until a reload. */
  function withStorage(action) {
    try {
      return action()
    } catch {
      return undefined
    }
  }

  function show(isOpen) {
    if (isOpen && !frame.src) frame.src = page.href
    frame.hidden = !isOpen
    launcher.setAttribute('aria-expanded', isOpen)
    // So that it stays open from page to page.
    withStorage(() => sessionStorage.setItem(storageKey, isOpen ? 'open' : ''))
  }

  function toggle(isOpen) {
    show(isOpen)
    ;(isOpen ? frame : launcher).focus()
  }

  async function getToken() {
    if (window.batonToken) return window.batonToken()
    if (!settings.tokenUrl) return settings.token
    const response = await fetch(settings.tokenUrl, { credentials: 'include', cache: 'no-store' })
    return response.ok ? (await response.json()).token : undefined
  }

  launcher.addEventListener('click', () => toggle(frame.hidden))
  window.addEventListener('message', async ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== page.origin) return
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
    reload: () => frame.src && frame.setAttribute('src', page.href),
  }

  function mount() {
    show(withStorage(() => sessionStorage.getItem(storageKey)) === 'open')
    document.body.append(host)
  }
  if (document.body) mount()
  else document.addEventListener('DOMContentLoaded', mount)
})()
