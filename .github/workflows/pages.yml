name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test
      - name: Install Firefox and geckodriver, unless the runner has them
        run: |
          command -v firefox && command -v geckodriver && exit
          conda create --quiet --yes --prefix "$RUNNER_TEMP/firefox" --override-channels --channel conda-forge firefox geckodriver
          echo "$RUNNER_TEMP/firefox/bin" >> "$GITHUB_PATH"
      - id: pages
        uses: actions/configure-pages@v5
      # This builds site/ and tests it in Firefox and the runner's own Chromium, so what is published is what was tested.
      - run: make test-web
        env:
          REQUIRED_BROWSERS: firefox
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }} # Chats need it to find a link's picture.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
