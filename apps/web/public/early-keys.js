// Keeps Ctrl K, and what is typed after it, while the builder is still loading. src/pages/build/shortcuts.tsx takes it
// from there. Keys that would edit a project are not kept: nobody has seen what they would act on.
{
  let isBuilderListening = false
  let typed

  addEventListener('keydown', (event) => {
    if (isBuilderListening || !/^\/projects\/[^/]+\/?$/.test(location.pathname) || !event.key) return
    const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey
    if (hasMod && event.key.toLowerCase() === 'k') typed = { query: '', isEntered: false }
    else if (event.key === 'Escape') typed = undefined
    else if (!typed || typed.isEntered || hasMod || event.target.matches('input, textarea')) return
    else if (event.key === 'Enter') typed.isEntered = true
    else if (event.key === 'Backspace') typed.query = typed.query.slice(0, -1)
    else if (event.key.length === 1) typed.query += event.key
    else return
    event.preventDefault()
  })

  addEventListener('pointerdown', () => {
    typed = undefined
  })

  addEventListener('builder-keys', ({ detail: takeOver }) => {
    isBuilderListening = Boolean(takeOver)
    if (typed) takeOver?.(typed)
    typed = undefined
  })
}
