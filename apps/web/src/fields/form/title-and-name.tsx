/** Words first, and the identifier second, unless that adds nothing. */
export function TitleAndName({ title, name }: { title: string; name?: string }) {
  return (
    <span className="block truncate">
      <span dir="auto" className="font-medium">
        {title}
      </span>{' '}
      {name && name !== title && <span className="ms-0.5 text-muted text-sm">{name}</span>}
    </span>
  )
}
