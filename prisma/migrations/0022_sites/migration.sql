CREATE TABLE "Site" (
    "key" TEXT NOT NULL,
    "projectId" TEXT,
    "settingsJson" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'reading',
    "round" INTEGER NOT NULL DEFAULT 1,
    "done" INTEGER NOT NULL DEFAULT 0,
    "found" INTEGER NOT NULL DEFAULT 0,
    "messageJson" TEXT,
    "readAt" TIMESTAMPTZ(3),
    "triedAt" TIMESTAMPTZ(3),
    "emptiedAt" TIMESTAMPTZ(3),
    "usedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Site_pkey" PRIMARY KEY ("key"),
    CONSTRAINT "Site_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Site_projectId_idx" ON "Site"("projectId");

CREATE TABLE "SitePage" (
    "siteKey" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "isKept" BOOLEAN NOT NULL,
    "sha256" TEXT,
    "format" TEXT,
    "titleJson" TEXT,
    "noteJson" TEXT,
    "readingJson" TEXT,
    CONSTRAINT "SitePage_pkey" PRIMARY KEY ("siteKey", "url"),
    CONSTRAINT "SitePage_siteKey_fkey" FOREIGN KEY ("siteKey") REFERENCES "Site"("key") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SitePage_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "SitePage_sha256_idx" ON "SitePage"("sha256");
