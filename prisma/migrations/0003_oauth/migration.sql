CREATE TABLE "OAuthToken" (
    "projectId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "sealedValue" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "leasedUntil" TIMESTAMPTZ(3),
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "OAuthToken_pkey" PRIMARY KEY ("projectId", "key"),
    CONSTRAINT "OAuthToken_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
