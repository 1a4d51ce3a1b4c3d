title: Intercom
description: Find, read and answer conversations.
keywords: [helpdesk, support, customer, ticket, chat]
docs: https://developers.intercom.com/docs/references/rest-api/api.intercom.io
asks:
  region:
    label: Region
    default: https://api.intercom.io
    options:
      {
        "https://api.intercom.io": United States,
        "https://api.eu.intercom.io": Europe,
        "https://api.au.intercom.io": Australia,
      }
key:
  {
    label: Access Token,
    url: "https://app.intercom.com/a/apps/_/developer-hub",
    hint: "Create an app, and open its Authentication page.",
  }
connection:
  url: ${region}
  auth: { kind: bearer, token: { secret: INTERCOM_TOKEN } }
  headers: { Accept: application/json, Intercom-Version: "2.16" }
tools:
  findIntercomConversations:
    title: Find a customer's conversations
    keywords: [search]
    description: Call this when you need the conversations that a customer started in Intercom.
    method: POST
    path: /conversations/search
    reads: true
    body:
      type: object
      properties:
        query:
          {
            type: object,
            properties: { value: { type: string, description: The customer's email address. } },
            required: [value],
          }
      required: [query]
    setInBody: { query.field: '"source.author.email"', query.operator: '"="', pagination.per_page: "10" }
    keep:
      [
        total_count,
        conversations.id,
        conversations.title,
        conversations.state,
        conversations.source.subject,
        conversations.updated_at,
      ]
  readIntercomConversation:
    title: Read a conversation
    description: Call this when you have a conversation's ID and need its messages.
    path: /conversations/{conversation_id}?display_as=plaintext
    keep:
      - id
      - state
      - admin_assignee_id
      - source.author.name
      - source.body
      - conversation_parts.conversation_parts.part_type
      - conversation_parts.conversation_parts.author.name
      - conversation_parts.conversation_parts.body
  listIntercomTeammates:
    title: List teammates
    description: Call this when you need the ID of the teammate in whose name you write.
    path: /admins
    keep: [admins.id, admins.name, admins.email]
  replyInIntercom:
    title: Reply to a conversation, or add a note
    summary: "Write in Intercom conversation {{ args.conversation_id }}"
    keywords: [answer, comment]
    with: [readIntercomConversation, listIntercomTeammates]
    description: Call this when a conversation needs a reply to the customer or an internal note.
    method: POST
    path: /conversations/{conversation_id}/reply
    body:
      type: object
      properties:
        message_type:
          { type: string, enum: [comment, note], description: The customer gets a comment. A note is internal. }
        body: { type: string, description: Plain text. }
        admin_id: { type: string, description: The teammate in whose name it is written. }
      required: [message_type, body, admin_id]
    setInBody:
      type: '"admin"'
      # Intercom takes HTML.
      body: args.body.body.split("&").join("&amp;").split("<").join("&lt;").split("\n").join("<br>")
    keep: [id, state]
