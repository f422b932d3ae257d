name: GitHub Pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - id: pages
        uses: actions/configure-pages@v5
      - run: node scripts/pnpm.js install build
      - run: node apps/server/dist/cli.js site _site --url "$SITE" ${SCOREBOARD:+--scoreboard "$SCOREBOARD"}
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
          SCOREBOARD: ${{ vars.SCOREBOARD_URL }}
      - uses: actions/upload-pages-artifact@v3
      - id: deploy
        uses: actions/deploy-pages@v4
