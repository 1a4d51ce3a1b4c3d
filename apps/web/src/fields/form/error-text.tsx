/** The error of a control that has no Field around it. */
export function ErrorText({ children }: { children: string | undefined }) {
  if (!children) return null
  return (
    <p role="alert" className="wrap-anywhere text-danger text-sm">
      {children}
    </p>
  )
}
