# Fails when a seat can learn what is hidden from it, or when some trick beats the agent.
name: Fairfoe
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no -- tsx --test game-test.ts
        working-directory: "."
      - run: npx --no -- fairfoe check suite.ts default
        working-directory: "."
