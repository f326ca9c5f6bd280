import { defineConfig } from "@playwright/test";
import { toolPath } from "./scripts/setup.js";

export default defineConfig({
  globalSetup: "./tests/browser/serve.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These only end a test that hangs. Speed is for the benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "unit", testDir: "tests/unit" },
    { name: "node", testDir: "tests/node", timeout: 900_000 },
    {
      name: "browser",
      testDir: "tests/browser",
      use: {
        viewport: { width: 1280, height: 720 },
        permissions: ["clipboard-read", "clipboard-write"],
        actionTimeout: 30_000,
        launchOptions: { executablePath: toolPath("CHROMIUM"), args: ["--disable-quic", "--disable-gpu"] },
      },
    },
  ],
});
