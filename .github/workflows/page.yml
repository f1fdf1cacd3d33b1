# Publishes the browser page of each tagged release with GitHub Pages.
#
# In the repository's settings, Pages must take its source from GitHub Actions, and the environment
# `github-pages` must allow tags that start with v.
name: Page

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: page

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: web/build
      - name: Make the site
        run: |
          mkdir site
          cp target/web/seabattle.html site/index.html
          cp target/web/seabattle.html site/
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v4
