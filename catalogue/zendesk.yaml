title: Zendesk
description: Find, read, create and answer support tickets.
keywords: [helpdesk, support, customer]
docs: https://developer.zendesk.com/api-reference/ticketing/tickets/tickets/
asks:
  site: { label: Subdomain, type: site, suffix: .zendesk.com }
  clientId: { label: Client Identifier }
# Zendesk issues no more API tokens.
key:
  label: Client Secret
  url: https://developer.zendesk.com/documentation/api-basics/authentication/oauth-migration/
  hint: In Admin Center, add an OAuth client of the kind Confidential.
connection:
  url: https://${site}/api/v2
  auth:
    kind: oauth
    oauth:
      grant: clientCredentials
      tokenUrl: https://${site}/oauth/tokens
      clientId: ${clientId}
      clientSecret: { secret: ZENDESK_CLIENT_SECRET }
      scopes: [read, write]
tools:
  searchZendeskTickets:
    title: Search tickets
    description: Call this when you need a customer's Zendesk tickets, or those on a subject. It returns the ten that changed last.
    path: /search?query=type:ticket%20{query}&sort_by=updated_at&sort_order=desc&per_page=10
    pathParameters:
      type: object
      properties:
        query:
          { type: string, description: "Words and filters. Example: requester:ada@example.com status<solved refund" }
    keep: [count, results.id, results.subject, results.status, results.priority, results.updated_at]
  readZendeskTicket:
    title: Read a ticket's conversation
    description: Call this when you have the number of a ticket and need what was written in it. It returns the last 20 comments, newest first. Those that are not public are internal notes.
    path: /tickets/{ticket_id}/comments?sort_order=desc&per_page=20
    pathParameters: &ticket { type: object, properties: { ticket_id: { type: integer } } }
    keep: [count, comments.author_id, comments.public, comments.plain_body, comments.created_at]
  createZendeskTicket:
    title: Create a ticket
    summary: "Create a Zendesk ticket: {{ args.body.ticket.subject }}"
    keywords: [open, file, escalate]
    description: Call this when a person in support has to take a new problem over in Zendesk.
    method: POST
    path: /tickets
    body:
      type: object
      properties:
        ticket:
          type: object
          properties:
            subject: { type: string }
            comment:
              {
                type: object,
                properties: { body: { type: string, description: The problem. The customer sees this. } },
                required: [body],
              }
            requester:
              { type: object, properties: { name: { type: string }, email: { type: string } }, required: [name, email] }
            priority: { type: string, enum: [low, normal, high, urgent] }
          required: [subject, comment]
      required: [ticket]
    keep: [ticket.id, ticket.status]
  answerZendeskTicket:
    title: Reply to a ticket, or add a note
    summary: "Write in Zendesk ticket {{ args.ticket_id }}"
    keywords: [comment, answer, update, solve, close]
    with: [readZendeskTicket]
    description: Call this when an existing ticket needs a reply or an internal note, and perhaps another status.
    method: PUT
    path: /tickets/{ticket_id}
    pathParameters: *ticket
    body:
      type: object
      properties:
        ticket:
          type: object
          properties:
            comment:
              type: object
              properties:
                body: { type: string }
                public: { type: boolean, description: True sends it to the customer. False makes it an internal note. }
              required: [body, public]
            status: { type: string, enum: [open, pending, solved] }
          required: [comment]
      required: [ticket]
    keep: [ticket.id, ticket.status]
