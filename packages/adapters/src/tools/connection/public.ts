// TODO: what the server needs of this kind. It is loaded at start, so import libraries lazily.
export {}
