CREATE TABLE "SecretGrant" (
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    CONSTRAINT "SecretGrant_pkey" PRIMARY KEY ("projectId", "name"),
    CONSTRAINT "SecretGrant_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SecretGrant_name_fkey" FOREIGN KEY ("name") REFERENCES "Secret"("name") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "SecretGrant_name_idx" ON "SecretGrant"("name");

CREATE TABLE "FileGrant" (
    "projectId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    CONSTRAINT "FileGrant_pkey" PRIMARY KEY ("projectId", "sha256"),
    CONSTRAINT "FileGrant_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FileGrant_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "FileGrant_sha256_idx" ON "FileGrant"("sha256");

CREATE TABLE "FileOwner" (
    "sha256" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    CONSTRAINT "FileOwner_pkey" PRIMARY KEY ("sha256", "ownerId"),
    CONSTRAINT "FileOwner_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "ProjectLimit" (
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "projectIds" TEXT[],
    CONSTRAINT "ProjectLimit_pkey" PRIMARY KEY ("kind", "name")
);

-- Each project gets what its draft, its versions and its unended runs name. OAuth tokens have always had one project.
-- Documents are read as text, since Postgres's JSON refuses U+0000. Inside a user's text every quote is escaped, so only
-- real keys match. Code may keep a secret's name in a variable, so any name that it has in quotes counts.
WITH documents AS (
    SELECT id AS "projectId", "draftJson" AS json FROM "Project"
    UNION ALL
    SELECT "projectId", "documentJson" FROM "Snapshot" WHERE ("projectId", hash) IN (
        SELECT "projectId", "snapshotHash" FROM "Version"
        UNION SELECT "projectId", "snapshotHash" FROM "Run" WHERE "endedAt" IS NULL)
), files AS (
    INSERT INTO "FileGrant" ("projectId", "sha256")
    SELECT DISTINCT "projectId", "sha256"
    FROM documents, regexp_matches(json, '"sha256":"([0-9a-f]+)"', 'g') AS pin, "StoredFile"
    WHERE "sha256" = pin[1]
), named AS (
    SELECT "projectId", reference[1] AS name
    FROM documents, regexp_matches(json, '"secret":"([A-Za-z0-9_-]+)"', 'g') AS reference
    UNION
    SELECT "projectId", word[1]
    FROM documents,
        regexp_matches(json, '"code":"(?:[^"\\]|\\.)*"', 'g') AS code,
        regexp_matches(code[1], '["''`]([A-Za-z0-9_-]+)(?=\\"|[''`])', 'g') AS word
)
INSERT INTO "SecretGrant" ("projectId", "name") SELECT "projectId", name FROM named JOIN "Secret" USING (name);
