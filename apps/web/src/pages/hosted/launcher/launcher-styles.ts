/** The server writes the trigger's colours in front of the script. */
declare const LAUNCHER_COLORS: { solid: string; onSolid: string }

export const LAUNCHER_STYLES = `
  :host { all: initial }
  :host > * {
    position: fixed; z-index: 2147483000; inset-inline-end: 20px; border: 0; box-shadow: 0 0 0 1px #8883, 0 8px 32px #0004;
  }
  [hidden] { display: none !important }
  section { bottom: 88px; width: min(260px, 100vw - 80px); padding: 20px; border-radius: 16px; background: #fff; color: #222 }
  p { margin: 0 0 16px; font: 16px/1.4 system-ui, sans-serif }
  button {
    display: flex; align-items: center; gap: 8px; bottom: 20px; height: 56px; padding: 0 15px; border: 0; border-radius: 28px;
    background: var(--baton-color, ${LAUNCHER_COLORS.solid}); color: var(--baton-text-color, ${LAUNCHER_COLORS.onSolid});
    font: 600 16px system-ui, sans-serif; cursor: pointer;
  }
  section button { height: 44px; padding: 0 24px }
  button:focus-visible { outline: 2px solid #000; outline-offset: 2px; box-shadow: 0 0 0 6px #fff }
  svg { width: 26px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
  span { padding-inline-end: 6px }
  b {
    position: absolute; top: -4px; inset-inline-end: -4px; min-width: 20px; border: 2px solid #fff; border-radius: 12px;
    background: #d12f36; color: #fff; font-size: 12px; line-height: 20px;
  }
  iframe { bottom: 88px; width: 400px; height: min(680px, 100dvh - 108px); border-radius: 16px; background: Canvas }
  @media (prefers-reduced-motion: no-preference) {
    iframe { animation: rise 160ms ease-out }
    @keyframes rise { from { opacity: 0; translate: 0 12px } }
  }
  @media (max-width: 520px), (max-height: 520px) {
    :host > iframe { inset: 0; width: 100%; height: 100%; border-radius: 0 }
  }
  @media print { :host { display: none } }`
