title: Freshdesk
description: Find, read, create and answer support tickets.
keywords: [helpdesk, support, customer, freshworks]
docs: https://developers.freshdesk.com/api/#tickets
asks:
  site: { label: Subdomain, type: site, suffix: .freshdesk.com }
key:
  {
    label: API Key,
    url: "https://developers.freshdesk.com/api/#authentication",
    hint: It is under Profile Settings in Freshdesk.,
  }
connection:
  url: https://${site}/api/v2
  auth: { kind: basic, password: { secret: FRESHDESK_API_KEY } }
tools:
  findFreshdeskTickets:
    title: Find a customer's tickets
    keywords: [search]
    description: Call this when you need the tickets that a customer opened in Freshdesk in the last 30 days. Status 2 is open, 3 pending, 4 resolved and 5 closed.
    path: /tickets
    queryParameters:
      { type: object, properties: { email: { type: string, description: The customer's address. } }, required: [email] }
    keep: [id, subject, status, priority, updated_at]
  getFreshdeskTicket:
    title: Read a ticket
    description: Call this when you have the number of a ticket and need its text.
    path: /tickets/{id}
    pathParameters: &ticket { type: object, properties: { id: { type: integer, description: The ticket's number. } } }
    keep: [id, subject, status, priority, description_text, created_at]
  createFreshdeskTicket:
    title: Create a ticket
    summary: "Create a Freshdesk ticket for {{ args.body.email }}: {{ args.body.subject }}"
    keywords: [open, file, escalate]
    description: Call this when a person in support has to take a new problem over in Freshdesk.
    method: POST
    path: /tickets
    body:
      type: object
      properties:
        email: { type: string, description: The customer's address. }
        subject: { type: string }
        description: { type: string, description: "The problem, as plain text." }
        priority: { type: integer, minimum: 1, maximum: 4, description: From 1 for low to 4 for urgent. }
      required: [email, subject, description, priority]
    setInBody:
      status: "2"
      # Freshdesk takes HTML.
      description: args.body.description.split("&").join("&amp;").split("<").join("&lt;").split("\n").join("<br>")
    keep: [id, status]
  replyToFreshdeskTicket:
    title: Reply to a ticket
    summary: "Reply to Freshdesk ticket {{ args.id }}"
    keywords: [answer]
    with: [getFreshdeskTicket]
    description: Call this when the customer should get an answer by email on an existing ticket.
    method: POST
    path: /tickets/{id}/reply
    pathParameters: *ticket
    body:
      {
        type: object,
        properties: { body: { type: string, description: "The reply, as plain text." } },
        required: [body],
      }
    setInBody:
      body: args.body.body.split("&").join("&amp;").split("<").join("&lt;").split("\n").join("<br>")
    keep: [id, ticket_id]
