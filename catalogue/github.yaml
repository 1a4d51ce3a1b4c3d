title: GitHub
description: Find, read, open and comment on issues and pull requests.
keywords: [bug, ticket, repository]
docs: https://docs.github.com/en/rest/issues
key:
  label: Access Token
  url: https://github.com/settings/personal-access-tokens/new
  hint: Give it your repositories, and the permissions Issues and Pull requests.
connection:
  url: https://api.github.com
  auth: { kind: bearer, token: { secret: GITHUB_TOKEN } }
  headers: { Accept: application/vnd.github+json, X-GitHub-Api-Version: "2026-03-10" }
tools:
  searchGithubIssues:
    title: Search issues and pull requests
    description: Call this when you need to know whether GitHub has an issue or a pull request on a subject.
    path: /search/issues?per_page=10
    queryParameters:
      type: object
      properties:
        q:
          {
            type: string,
            description: "Words and filters, with either is:issue or is:pr. Example: repo:acme/app is:issue is:open login",
          }
      required: [q]
    keep: [total_count, items.number, items.title, items.state, items.html_url, items.labels.name, items.updated_at]
  getGithubIssue:
    title: Read an issue
    description: Call this when you have the number of a GitHub issue and need its text, state and assignees.
    path: /repos/{owner}/{repo}/issues/{issue_number}
    pathParameters: &issue
      type: object
      properties:
        owner: &owner { type: string, description: "The first part of acme/app." }
        repo: &repo { type: string, description: "The second part of acme/app." }
        issue_number: { type: integer }
    keep: [number, title, state, body, html_url, user.login, labels.name, assignees.login, comments, created_at]
  createGithubIssue:
    title: Create an issue
    summary: "Create an issue in {{ args.owner }}/{{ args.repo }}: {{ args.body.title }}"
    keywords: [open, file, report]
    with: [searchGithubIssues]
    description: Call this when a bug or a request should be filed in GitHub, and none exists for it yet.
    method: POST
    path: /repos/{owner}/{repo}/issues
    pathParameters: { type: object, properties: { owner: *owner, repo: *repo } }
    body:
      type: object
      properties:
        title: { type: string }
        body: { type: string, description: "What happens and what should, in Markdown." }
      required: [title, body]
    keep: [number, html_url]
  commentOnGithubIssue:
    title: Comment on an issue
    summary: "Comment on {{ args.owner }}/{{ args.repo }} issue {{ args.issue_number }}"
    description: Call this when there is something to add to an existing issue or pull request.
    method: POST
    path: /repos/{owner}/{repo}/issues/{issue_number}/comments
    pathParameters: *issue
    body:
      {
        type: object,
        properties: { body: { type: string, description: "The comment, in Markdown." } },
        required: [body],
      }
    keep: [id, html_url]
