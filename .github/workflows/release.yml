name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run test:all
      - run: npm run release -- --tag "$GITHUB_REF_NAME"
        env:
          GRIT5E_RELEASE_URL: ${{ github.server_url }}/${{ github.repository }}
      # A release that was drafted on GitHub exists already.
      - name: Attach the files to the tag's release
        run: |
          files=(release/system.json release/grit5e.zip release/grit5e-*.tgz)
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --notes-file CHANGELOG.md
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
