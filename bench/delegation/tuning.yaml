# Written and labelled by a model. For trying out prompts, so that messages.yaml stays unseen.
support-desk/supportOrchestrator:
  Can I return order 20817, and how long does shipping take?: [returnsPolicyAgentTool, shippingInfoAgentTool]
  The boots in order 20817 are too small. Can I return them, and how long would a replacement take to arrive?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  How fast is standard delivery, and may I send back the kettle from order 3310?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  The boots in order 20817 are too small. Can I send them back, and when would a new pair arrive?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  My mug from order 7702 is cracked. I want a new one. How soon can it be with me?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  What does express shipping cost?: [shippingInfoAgentTool]
  Do you ship on Saturdays?: [shippingInfoAgentTool]
  I changed my mind about order 8841. Will you take it back?: [returnsPolicyAgentTool]
  Hello!: []
engineering/cto:
  "Make this SQL query faster: SELECT id FROM orders WHERE lower(email) = $1": [engineeringLeadTool]
  Should a team of five hire a manager?: []
engineering/engineeringLead:
  Write a Python function that sorts a list of dates.: [pythonExpertTool]
  Write SQL that finds duplicate emails, and Python that mails each of them.: [sqlExpertTool, pythonExpertTool]
researcher/researchLead:
  How do heat pumps do in very cold climates?: [researcherTool]
