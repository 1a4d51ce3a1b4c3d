// Keeps Ctrl K and what is typed after it, ? and the panels' keys while the builder is still loading.
// src/pages/build/shortcuts.tsx takes them from there. Keys that would edit a project are not kept: nobody has seen
// what they would act on.
{
  let isBuilderListening = false
  let typed
  let pressed = []

  function forget() {
    typed = undefined
    pressed = []
  }

  addEventListener('keydown', (event) => {
    if (isBuilderListening || !/^\/projects\/[^/]+\/?$/.test(location.pathname) || !event.key) return
    const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey
    if (hasMod && event.key.toLowerCase() === 'k') typed = { query: '', isEntered: false }
    else if (event.key === 'Escape') forget()
    else if (!typed && !event.target.matches('input, textarea') && (hasMod ? /^[bij]$/ : /^\?$/).test(event.key))
      pressed.push(event)
    else if (!typed || typed.isEntered || hasMod || event.target.matches('input, textarea')) return
    else if (event.key === 'Enter') typed.isEntered = true
    else if (event.key === 'Backspace') typed.query = typed.query.slice(0, -1)
    else if (event.key.length === 1) typed.query += event.key
    else return
    event.preventDefault()
  })

  addEventListener('pointerdown', forget)

  addEventListener('builder-keys', ({ detail: takeOver }) => {
    isBuilderListening = Boolean(takeOver)
    if (typed) takeOver?.(typed)
    // React is still rendering.
    for (const event of pressed) setTimeout(() => document.body.dispatchEvent(new KeyboardEvent('keydown', event)))
    forget()
  })
}
