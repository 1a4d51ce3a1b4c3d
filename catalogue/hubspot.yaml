title: HubSpot
description: Find contacts and deals, and create contacts and tickets.
keywords: [crm, sales]
docs: https://github.com/HubSpot/HubSpot-public-api-spec-collection
key:
  label: Access Token
  url: https://developers.hubspot.com/docs/api/private-apps
  hint: Give it the scopes to read and write contacts and tickets, and to read deals.
connection:
  url: https://api.hubapi.com/crm/objects/2026-03
  auth: { kind: bearer, token: { secret: HUBSPOT_TOKEN } }
tools:
  searchHubspotContacts:
    title: Find a contact
    keywords: [customer, lead, search]
    description: Call this when you need what HubSpot knows of a person.
    method: POST
    path: /contacts/search
    reads: true
    body:
      {
        type: object,
        properties: { query: { type: string, description: "A name, an email address, a phone number or a company." } },
        required: [query],
      }
    setInBody:
      properties: '["firstname", "lastname", "email", "phone", "company", "lifecyclestage"]'
      <<: &firstTen { limit: "10", after: '"0"', filterGroups: "[]", sorts: "[]" }
    keep: [total, results.id, results.properties]
  searchHubspotDeals:
    title: Find a deal
    keywords: [opportunity, pipeline, search]
    description: Call this when you need the stage, the amount or the closing date of a deal.
    method: POST
    # HubSpot's ID for the type of deals.
    path: /0-3/search
    reads: true
    body:
      {
        type: object,
        properties: { query: { type: string, description: Words in the deal's name. } },
        required: [query],
      }
    setInBody:
      properties: '["dealname", "dealstage", "amount", "closedate"]'
      <<: *firstTen
    keep: [total, results.id, results.properties]
  createHubspotContact:
    title: Create a contact
    summary: "Create the HubSpot contact {{ args.body.properties.email }}"
    keywords: [lead, customer]
    with: [searchHubspotContacts]
    description: Call this when a new lead should be saved, and a search has not found them.
    method: POST
    path: /contacts
    body:
      type: object
      properties:
        properties:
          type: object
          properties:
            {
              email: { type: string },
              firstname: { type: string },
              lastname: { type: string },
              company: { type: string },
            }
          required: [email]
      required: [properties]
    setInBody: { associations: "[]" }
    keep: [id, url]
  createHubspotTicket:
    title: Create a ticket
    summary: "Create a HubSpot ticket: {{ args.body.properties.subject }}"
    keywords: [open, support, escalate]
    description: Call this when support has to take a new problem over in HubSpot.
    method: POST
    path: /tickets
    body:
      type: object
      properties:
        properties:
          type: object
          properties:
            subject: { type: string }
            content: { type: string, description: "The problem, and who has it." }
          required: [subject, content]
      required: [properties]
    # The stage New of the pipeline that every account starts with.
    setInBody: { properties.hs_pipeline: '"0"', properties.hs_pipeline_stage: '"1"', associations: "[]" }
    keep: [id, url]
