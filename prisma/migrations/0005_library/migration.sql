CREATE TABLE "LibraryEntry" (
    "name" TEXT NOT NULL,
    "lastVersion" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "LibraryEntry_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "LibraryVersion" (
    "name" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "bundleJson" TEXT NOT NULL,
    "summaryJson" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "LibraryVersion_pkey" PRIMARY KEY ("name", "number"),
    CONSTRAINT "LibraryVersion_name_fkey" FOREIGN KEY ("name") REFERENCES "LibraryEntry"("name") ON DELETE CASCADE ON UPDATE CASCADE
);
