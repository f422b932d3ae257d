name: Release
on: workflow_dispatch
concurrency: release
permissions:
  contents: write
jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - name: Check for a token
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          : "${NPM_TOKEN:?Add your npm token to the repository as the secret NPM_TOKEN.}"
      - uses: actions/checkout@v4
        with:
          ref: main
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm test
      # With no changeset left this changes nothing, so a run that failed to publish can be run again.
      - name: Raise the version
        run: |
          node scripts/pnpm.js release:version
          git diff --quiet && exit
          version="v$(node -p "require('./package.json').version")"
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          git commit --all --message "Release $version"
          git tag "$version"
          git push --atomic origin main "$version"
      - name: Publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          npm config set "$(npm config get registry | cut -d: -f2-):_authToken" '${NPM_TOKEN}'
          node scripts/pnpm.js release:publish
